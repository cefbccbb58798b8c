package org.minojudge.web.contest.model;

/** How far a contest has come. It runs until the last extra time is used up. */
public enum Phase {
    UPCOMING,
    RUNNING,
    ENDED,
    FINALIZED
}
