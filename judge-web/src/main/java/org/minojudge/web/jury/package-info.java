/** The jury's tools: clarifications, balloons, the desk, exports and the similarity report. */
@NullMarked
package org.minojudge.web.jury;

import org.jspecify.annotations.NullMarked;
