/** Wires the features into one running site. */
@NullMarked
package org.minojudge.web.site;

import org.jspecify.annotations.NullMarked;
