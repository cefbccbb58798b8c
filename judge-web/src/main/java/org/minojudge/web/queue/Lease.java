package org.minojudge.web.queue;

import java.time.Duration;

/** The right to finish a job. Each claim gets a greater token, and only the newest is honoured. */
public record Lease(long job, long token, String kind, long subject) {
    /** How long a lease lasts unless it is renewed. */
    public static final Duration LENGTH = Duration.ofSeconds(20);
}
