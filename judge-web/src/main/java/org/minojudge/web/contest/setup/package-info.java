/** The organizer's pages for a contest, from its first settings to its final results. */
@NullMarked
package org.minojudge.web.contest.setup;

import org.jspecify.annotations.NullMarked;
