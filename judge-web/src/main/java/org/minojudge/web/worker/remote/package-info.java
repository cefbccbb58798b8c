/** The worker's side: the queue and its test data, reached over HTTP. */
@NullMarked
package org.minojudge.web.worker.remote;

import org.jspecify.annotations.NullMarked;
