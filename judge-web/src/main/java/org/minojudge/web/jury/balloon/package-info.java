/** The balloons that are due in a contest, and which of them have been carried out. */
@NullMarked
package org.minojudge.web.jury.balloon;

import org.jspecify.annotations.NullMarked;
