package org.minojudge.core.grading;

/** Who gets a free slot first, from the most urgent. Slots change hands between two tests. */
public enum Urgency {
    CONTEST,
    PRACTICE,
    /** Verification, rejudging and searches. */
    BACKGROUND
}
