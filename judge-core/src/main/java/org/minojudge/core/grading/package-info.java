/** Compiles, runs, checks and scores: the one grader that every command, the server and the workers call. */
@NullMarked
package org.minojudge.core.grading;

import org.jspecify.annotations.NullMarked;
