/** The problems: their unchanging versions, who may see and change them, importing and verifying, and their pages. */
@NullMarked
package org.minojudge.web.catalog;

import org.jspecify.annotations.NullMarked;
