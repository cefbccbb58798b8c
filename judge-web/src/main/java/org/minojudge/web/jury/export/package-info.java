/** What is taken away from a contest: its results, its sources, and a group's gradebook. */
@NullMarked
package org.minojudge.web.jury.export;

import org.jspecify.annotations.NullMarked;
