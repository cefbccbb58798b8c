/** Work for the graders: a table of opaque jobs, and the threads that run them. A feature adds a {@link JobKind}, with a
 * {@link JobRunner} that does the work and a {@link JobOwner} that keeps the result. */
@NullMarked
package org.minojudge.web.queue;

import org.jspecify.annotations.NullMarked;
