package org.minojudge.web.queue;

/**
 * A kind of job, with the types of its payload and result, both of which travel as JSON.
 *
 * @param subjectName what the log calls a job's subject
 */
public record JobKind<P, R>(String name, Class<P> payload, Class<R> result, String subjectName) {
    public JobKind(String name, Class<P> payload, Class<R> result) {
        this(name, payload, result, name);
    }
}
