package org.minojudge.web.contest.scoreboard;

/**
 * A row as HTML.
 *
 * @param place the cell with its rank and medal
 * @param cells the others; empty in an update when they have not changed
 */
public record Line(String team, String place, String cells) {}
