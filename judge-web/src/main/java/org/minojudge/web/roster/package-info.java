/** Groups of teams that contests are opened to, read from the CSV files that spreadsheets save. */
@NullMarked
package org.minojudge.web.roster;

import org.jspecify.annotations.NullMarked;
