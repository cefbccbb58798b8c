package org.minojudge.web.contest.model;

/**
 * A problem in its place in a contest.
 *
 * @param label A, B and so on, which is also its id on a board
 * @param color as {@code #rrggbb}
 * @param weight the points for solving it in full
 */
public record LetteredProblem(long problemId, String label, String color, double weight, boolean withdrawn) {}
