package org.minojudge.web.jury.desk;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.minojudge.web.queue.JobQueue;

/**
 * What the jury's page shows.
 *
 * @param next the id below which the latest submissions go on, or null
 */
public record Desk(
        List<JobQueue.Load> load,
        List<Docket> errors,
        List<Docket> waiting,
        List<Docket> latest,
        @Nullable String next) {}
