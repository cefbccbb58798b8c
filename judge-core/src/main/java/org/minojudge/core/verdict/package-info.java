/** Verdicts and judgements: plain values that every other part shares. */
@NullMarked
package org.minojudge.core.verdict;

import org.jspecify.annotations.NullMarked;
