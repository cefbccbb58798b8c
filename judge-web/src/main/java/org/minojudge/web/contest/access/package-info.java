/** What contests close on the rest of the site: problems, submissions, help and, in an exam, all of it. */
@NullMarked
package org.minojudge.web.contest.access;

import org.jspecify.annotations.NullMarked;
