package org.minojudge.web.http;

/** Who sent a request. */
public sealed interface Caller permits User, Caller.Worker, Caller.Anonymous {
    record Anonymous() implements Caller {}

    /** A machine that judges for this server. */
    record Worker(long id, String name) implements Caller {}
}
