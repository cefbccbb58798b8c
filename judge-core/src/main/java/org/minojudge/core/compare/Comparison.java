package org.minojudge.core.compare;

/**
 * Whether an output matches the answer.
 *
 * @param message where and how they differ, cut short; it quotes the answer, so it is for staff alone
 */
public record Comparison(boolean accepted, String message) {
    static final Comparison ACCEPTED = new Comparison(true, "");

    static Comparison rejected(String message) {
        return new Comparison(false, message);
    }
}
