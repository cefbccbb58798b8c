/** Where staff watch the queue and judge errors, look into a submission, and overrule the grader. */
@NullMarked
package org.minojudge.web.jury.desk;

import org.jspecify.annotations.NullMarked;
