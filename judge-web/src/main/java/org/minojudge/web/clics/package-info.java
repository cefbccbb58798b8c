/** The CLICS Contest API 2023-06: a contest's objects as one caller may see them, their event feed, and submitting. */
@NullMarked
package org.minojudge.web.clics;

import org.jspecify.annotations.NullMarked;
