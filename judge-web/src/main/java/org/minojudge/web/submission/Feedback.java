package org.minojudge.web.submission;

/** How much of a submission's result someone sees, from least to most. */
public enum Feedback {
    /** As if the submission did not exist. */
    HIDDEN,
    /** That it was made; it looks queued for ever, as in a freeze. */
    NO_RESULT,
    /** The verdict and the score. */
    VERDICT,
    /** Also the tests up to the first that failed. */
    FIRST_FAILURE,
    /** Also every other test that ran, and the subtasks. */
    ALL_TESTS;

    public boolean includes(Feedback other) {
        return compareTo(other) >= 0;
    }
}
