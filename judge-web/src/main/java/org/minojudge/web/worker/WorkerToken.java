package org.minojudge.web.worker;

import java.time.Instant;

/** A token as the page lists it, without its secret. */
public record WorkerToken(long id, String name, Instant createdAt) {}
