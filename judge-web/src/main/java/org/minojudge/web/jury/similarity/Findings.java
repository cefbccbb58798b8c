package org.minojudge.web.jury.similarity;

import java.util.List;

/** The pairs that are most alike, and the submissions that could not be compared. */
public record Findings(int compared, List<Pair> pairs, List<Skipped> skipped) {
    /** Two submissions' ids, and the share of their tokens, from 0 to 1, that lie in matches. */
    public record Pair(long first, long second, double similarity, int tokens, List<Match> matches) {}

    public record Match(Lines first, Lines second) {}

    /** From 1, both ends included. */
    public record Lines(int from, int to) {}

    public record Skipped(long id, Cause cause) {}

    public enum Cause {
        LANGUAGE,
        TOO_LARGE,
        TOO_SHORT,
        UNREADABLE
    }
}
