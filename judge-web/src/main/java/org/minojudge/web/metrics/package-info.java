/** What an operator's monitoring reads: Prometheus metrics, and the readiness check. */
@NullMarked
package org.minojudge.web.metrics;

import org.jspecify.annotations.NullMarked;
