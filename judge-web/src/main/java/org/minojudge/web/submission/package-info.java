/** Submissions and their judgements: storing, judging, who sees what of them, and their pages and routes. */
@NullMarked
package org.minojudge.web.submission;

import org.jspecify.annotations.NullMarked;
