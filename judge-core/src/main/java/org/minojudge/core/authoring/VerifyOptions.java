package org.minojudge.core.authoring;

import org.minojudge.core.grading.Urgency;

/**
 * How to verify a problem.
 *
 * @param fullGrid whether a solution goes on after its expectations are settled; either way, one that keeps timing
 *     out is stopped
 */
public record VerifyOptions(boolean fullGrid, Urgency urgency, Listener listener) {
    public static final VerifyOptions DEFAULT =
            new VerifyOptions(false, Urgency.BACKGROUND, (stage, subject, done, total) -> {});

    /** In the order in which they come; one with nothing to do is left out. */
    public enum Stage {
        INPUTS,
        TIME_LIMIT,
        SOLUTIONS,
        CHECKER
    }

    /** Hears of progress, one call at a time but from any thread. It must not block. */
    public interface Listener {
        /** The subject, a test or a solution, is finished; it is empty when the stage begins. */
        void progress(Stage stage, String subject, int done, int total);
    }
}
