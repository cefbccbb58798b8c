package org.minojudge.core.grading;

/** The judge, not the submission, has failed. The message is a sentence for staff that names the cause. */
public final class JudgeFault extends RuntimeException {
    public JudgeFault(String message) {
        super(message);
    }

    public JudgeFault(String message, Throwable cause) {
        super(message, cause);
    }

    /** The message of a file system's exception is only a path, so its kind is given too. */
    static String describe(Exception failure) {
        return failure instanceof java.nio.file.FileSystemException || failure.getMessage() == null
                ? failure.toString()
                : failure.getMessage();
    }
}
