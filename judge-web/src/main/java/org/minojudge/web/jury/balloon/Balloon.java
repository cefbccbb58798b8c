package org.minojudge.web.jury.balloon;

import java.time.Duration;
import org.minojudge.web.contest.model.ContestTeam;
import org.minojudge.web.contest.model.LetteredProblem;

/** Due for a team's first accepted run of a problem; {@code time} is from the contest's start. */
public record Balloon(
        ContestTeam team, LetteredProblem problem, Duration time, boolean firstSolve, boolean delivered) {}
