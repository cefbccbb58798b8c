package org.minojudge.web.account;

import java.time.Instant;

/** A browser that is signed in. */
public record Session(long id, String address, String userAgent, Instant createdAt) {}
