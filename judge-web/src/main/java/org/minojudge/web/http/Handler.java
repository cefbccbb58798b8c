package org.minojudge.web.http;

/** Answers a request whose body has arrived. It may block, and throws {@link HttpError} to refuse. */
@FunctionalInterface
public interface Handler {
    Response handle(Request request) throws Exception;
}
