package org.minojudge.web.http;

import java.util.Optional;

/**
 * Sees every request but those for static files, once the caller is known and before the body is read. It is asked
 * again about each open stream once a minute.
 */
@FunctionalInterface
public interface Gate {
    /** Gives the answer in place of the route, or nothing to let the request pass. May throw {@link HttpError}. */
    Optional<Response> intercept(Request request);
}
