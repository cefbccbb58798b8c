package org.minojudge.web.queue;

/** A kind of job, with the types of its payload and result, both of which travel as JSON. */
public record JobKind<P, R>(String name, Class<P> payload, Class<R> result) {}
