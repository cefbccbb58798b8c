/** Judges submissions again on their problems' newest versions, and shows staff what would change before anything does. */
@NullMarked
package org.minojudge.web.rejudge;

import org.jspecify.annotations.NullMarked;
