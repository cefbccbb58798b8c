/** An amount of data, so that no limit travels as a bare number. */
@NullMarked
package org.minojudge.core.size;

import org.jspecify.annotations.NullMarked;
