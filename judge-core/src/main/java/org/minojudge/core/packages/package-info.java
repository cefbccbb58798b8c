/** Reads problem packages of every supported format into the problem model, and writes the model as a 2025-09 package. */
@NullMarked
package org.minojudge.core.packages;

import org.jspecify.annotations.NullMarked;
