/** The default comparison of the ICPC package format: token by token, in constant memory. */
@NullMarked
package org.minojudge.core.compare;

import org.jspecify.annotations.NullMarked;
