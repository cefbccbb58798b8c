package org.minojudge.web.contest.model;

/** Who sees a contest's scoreboard. */
public enum Audience {
    EVERYONE,
    PARTICIPANTS,
    STAFF
}
