/** Finds submissions that are alike, with JPlag. It parses strangers' text, so it runs in a sandbox. */
@NullMarked
package org.minojudge.web.jury.similarity;

import org.jspecify.annotations.NullMarked;
