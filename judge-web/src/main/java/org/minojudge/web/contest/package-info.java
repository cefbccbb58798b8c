/** Contests and courses: wires the subpackages together and lends their services to other features. */
@NullMarked
package org.minojudge.web.contest;

import org.jspecify.annotations.NullMarked;
