/** What helps someone to mend a solution: failing inputs, hints, pictures, runs that are no submissions, and drafts. */
@NullMarked
package org.minojudge.web.help;

import org.jspecify.annotations.NullMarked;
