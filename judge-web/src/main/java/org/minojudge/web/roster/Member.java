package org.minojudge.web.roster;

/** An account in a team. The student number is empty if there is none. */
public record Member(long accountId, String username, String displayName, String studentNumber) {}
