package org.minojudge.web.account;

import java.time.Instant;

/** An API token, without its secret. */
public record Token(long id, String name, Instant createdAt) {}
