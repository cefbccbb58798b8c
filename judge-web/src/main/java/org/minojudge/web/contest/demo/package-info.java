/** The sample contest of {@code serve --demo}. */
@NullMarked
package org.minojudge.web.contest.demo;

import org.jspecify.annotations.NullMarked;
