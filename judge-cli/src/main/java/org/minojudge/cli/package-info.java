/** The {@code judge} command and its subcommands. */
@NullMarked
package org.minojudge.cli;

import org.jspecify.annotations.NullMarked;
