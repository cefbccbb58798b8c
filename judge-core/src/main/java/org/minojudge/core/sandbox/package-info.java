/** Runs a program in confinement and reports facts about the run, never verdicts. The only code that starts processes. */
@NullMarked
package org.minojudge.core.sandbox;

import org.jspecify.annotations.NullMarked;
