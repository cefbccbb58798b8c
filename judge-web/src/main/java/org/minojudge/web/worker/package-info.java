/** The server's side of judging on other machines: tokens, the routes that workers call, and who is there. */
@NullMarked
package org.minojudge.web.worker;

import org.jspecify.annotations.NullMarked;
