package org.minojudge.web.submission;

import org.minojudge.core.verdict.Verdict;

/**
 * What someone who is not staff sees of a submission.
 *
 * @param source the source, with what quotes it: the compiler's message and the output on samples
 */
public record Sight(Feedback feedback, boolean source) {
    public static final Sight NONE = new Sight(Feedback.HIDDEN, false);

    /** The largest time and memory are over all tests, so they are told only to those who see them all. */
    public boolean seesCostOf(Outcome outcome) {
        return outcome.memory().bytes() > 0
                && feedback.includes(outcome.verdict() == Verdict.AC ? Feedback.FIRST_FAILURE : Feedback.ALL_TESTS);
    }
}
