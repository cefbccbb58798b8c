/** Pure rules that turn the results of tests into a verdict and a score, and say which tests need not run. */
@NullMarked
package org.minojudge.core.scoring;

import org.jspecify.annotations.NullMarked;
