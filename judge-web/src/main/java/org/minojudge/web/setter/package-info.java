/** The setter's pages: import, editing, verification and publishing. Each edit turns one stored package into another, so a draft is always a whole package. */
@NullMarked
package org.minojudge.web.setter;

import org.jspecify.annotations.NullMarked;
