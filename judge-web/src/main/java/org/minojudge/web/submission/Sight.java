package org.minojudge.web.submission;

/**
 * What someone who is not staff sees of a submission.
 *
 * @param source the source, with what quotes it: the compiler's message and the output on samples
 */
public record Sight(Feedback feedback, boolean source) {
    public static final Sight NONE = new Sight(Feedback.HIDDEN, false);
}
