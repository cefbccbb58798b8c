package org.minojudge.web.queue;

import java.time.Duration;
import org.minojudge.core.grading.Urgency;

/** Hears what this server's queue has committed, so that it can be measured. It must be quick. */
public interface QueueObserver {
    /** A job went out for the first time. */
    default void claimed(String kind, Urgency urgency, Duration waited) {}

    /** A result was stored, this long after this server had handed out the job. */
    default void completed(String kind, Duration took) {}

    default void retried(String kind) {}

    default void givenUp(String kind) {}
}
