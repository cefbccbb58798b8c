/** Proves a problem before contestants see it, derives its time limit, and writes answers and new tests. */
@NullMarked
package org.minojudge.core.authoring;

import org.jspecify.annotations.NullMarked;
