/** Teams' questions, the jury's answers and announcements, which reach every open page of a contest. */
@NullMarked
package org.minojudge.web.jury.clarification;

import org.jspecify.annotations.NullMarked;
