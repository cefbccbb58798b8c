/** One file that holds a whole site, from and into either database; and the other work that is done on a site's data from a terminal. */
@NullMarked
package org.minojudge.web.backup;

import org.jspecify.annotations.NullMarked;
