/** The language catalogue, the compilers, and the pool of waiting JVMs. */
@NullMarked
package org.minojudge.core.language;

import org.jspecify.annotations.NullMarked;
