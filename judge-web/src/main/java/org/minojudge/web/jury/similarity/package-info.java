/** Finds submissions that are alike, with JPlag. It parses strangers' text, so it runs in a JVM of its own that can be ended. */
@NullMarked
package org.minojudge.web.jury.similarity;

import org.jspecify.annotations.NullMarked;
