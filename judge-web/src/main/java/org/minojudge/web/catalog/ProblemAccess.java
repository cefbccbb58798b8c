package org.minojudge.web.catalog;

/** What someone may do with a problem outside a contest's own pages, from least to most. */
public enum ProblemAccess {
    /** As if it did not exist. */
    HIDDEN,
    /** Read the statement and the samples. */
    READ_ONLY,
    /** Submit too, but get no help, editorial or statistics. */
    LOCKED,
    OPEN;

    public boolean includes(ProblemAccess other) {
        return compareTo(other) >= 0;
    }
}
