/** What runs inside the sandbox, on the submissions' JDK and nothing else: the JVM launcher and the compile server. */
@NullMarked
package org.minojudge.guest;

import org.jspecify.annotations.NullMarked;
