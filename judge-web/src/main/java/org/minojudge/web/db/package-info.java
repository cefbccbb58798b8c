/** What every feature stores things with: the database, files named by their hash, and events between servers. */
@NullMarked
package org.minojudge.web.db;

import org.jspecify.annotations.NullMarked;
