/** The problem list, statistics, boards, profiles, the site's ranking and editorials. What is public counts practice alone,
 * so nothing of a contest can be learned from it. */
@NullMarked
package org.minojudge.web.practice;

import org.jspecify.annotations.NullMarked;
