package org.minojudge.core.grading;

/** The judge, not the submission, has failed. The message is a sentence for staff that names the cause. */
public final class JudgeFault extends RuntimeException {
    public JudgeFault(String message) {
        super(message);
    }

    public JudgeFault(String message, Throwable cause) {
        super(message, cause);
    }
}
