/** Keeps each contest's boards in step with its submissions, on any number of servers. */
@NullMarked
package org.minojudge.web.contest.board;

import org.jspecify.annotations.NullMarked;
