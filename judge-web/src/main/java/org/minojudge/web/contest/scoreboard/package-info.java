/** Shows boards: the scoreboard page, its live updates and the reveal. A row is rendered once and shared by all viewers. */
@NullMarked
package org.minojudge.web.contest.scoreboard;

import org.jspecify.annotations.NullMarked;
