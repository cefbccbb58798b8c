package org.minojudge.web.practice;

/** One account's best solution, as a row of a board. */
public record Best(long submissionId, long accountId, String username, String language, long amount) {}
