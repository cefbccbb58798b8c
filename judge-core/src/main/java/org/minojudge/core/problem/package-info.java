/** The problem model, the same whichever package format it was read from. Its paths point at plain files on disk. */
@NullMarked
package org.minojudge.core.problem;

import org.jspecify.annotations.NullMarked;
