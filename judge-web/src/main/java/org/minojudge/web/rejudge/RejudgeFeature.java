package org.minojudge.web.rejudge;

import java.time.Clock;
import java.util.List;
import java.util.function.Supplier;
import org.minojudge.core.verdict.Judgement;
import org.minojudge.web.account.AuditLog;
import org.minojudge.web.catalog.Catalog;
import org.minojudge.web.catalog.CatalogFeature;
import org.minojudge.web.db.Database;
import org.minojudge.web.http.Routes;
import org.minojudge.web.queue.JobKind;
import org.minojudge.web.queue.JobQueue;
import org.minojudge.web.submission.JudgeTask;
import org.minojudge.web.submission.SubmissionFeature;

/** Wires rejudging. */
public final class RejudgeFeature {
    /** Run by a {@link JudgeRunner}, as a first judging is. */
    public static final JobKind<JudgeTask, Judgement> JOB = new JobKind<>("rejudge", JudgeTask.class, Judgement.class);

    private final Database database;
    private final Catalog catalog;
    private final SubmissionFeature submissions;
    private final Supplier<List<RejudgedContest>> contests;
    private final Rejudges rejudges;

    public RejudgeFeature(
            Database database,
            JobQueue queue,
            CatalogFeature problems,
            SubmissionFeature submissions,
            Supplier<List<RejudgedContest>> contests,
            AuditLog audit,
            Clock clock) {
        this.contests = contests;
        this.database = database;
        this.catalog = problems.catalog();
        this.submissions = submissions;
        rejudges = new Rejudges(database, queue, problems, submissions, contests, audit, clock);
        queue.register(JOB, rejudges);
    }

    public void register(Routes routes) {
        new RejudgePages(database, rejudges, catalog, submissions.submissions(), contests).register(routes);
        submissions.pages().extend(new History(submissions.judgements(), catalog));
    }
}
