package org.minojudge.web.db;

/** The database or the disk cannot serve now. A request that meets it gets status 503, and may be repeated. */
public final class StorageException extends RuntimeException {
    public StorageException(String message) {
        super(message);
    }

    public StorageException(String message, Throwable cause) {
        super(message, cause);
    }
}
