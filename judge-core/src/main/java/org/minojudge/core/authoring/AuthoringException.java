package org.minojudge.core.authoring;

/** A setter's program is missing or does not do its job. The message is a sentence for staff that names the cause. */
public final class AuthoringException extends RuntimeException {
    AuthoringException(String message) {
        super(message);
    }
}
