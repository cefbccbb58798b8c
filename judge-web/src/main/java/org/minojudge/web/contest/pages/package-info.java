/** The pages for taking part, and the frame and event stream that all of a contest's pages share. */
@NullMarked
package org.minojudge.web.contest.pages;

import org.jspecify.annotations.NullMarked;
