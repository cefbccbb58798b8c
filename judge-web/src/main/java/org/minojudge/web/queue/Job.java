package org.minojudge.web.queue;

import org.minojudge.core.grading.Urgency;

/** A claimed job. */
public record Job(Lease lease, Urgency urgency, String payload) {}
