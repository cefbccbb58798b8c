/** What a contest is, how it is stored and changed, and what each viewer is in it. */
@NullMarked
package org.minojudge.web.contest.model;

import org.jspecify.annotations.NullMarked;
