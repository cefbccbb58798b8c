package org.minojudge.web.db;

/** A transaction was rolled back because it would have repeated a unique value. */
public final class DuplicateKeyException extends RuntimeException {
    DuplicateKeyException(Throwable cause) {
        super("A row with this key exists already.", cause);
    }
}
