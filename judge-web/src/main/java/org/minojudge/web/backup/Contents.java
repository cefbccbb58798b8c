package org.minojudge.web.backup;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * The last entry of a backup, which lists the others.
 *
 * @param schema the number of the last migration
 */
record Contents(int format, int schema, Instant madeAt, Map<String, Rows> tables, int blobs) {
    static final int FORMAT = 1;
    static final String ENTRY = "mino-judge-backup.json";
    static final String BLOBS = "blobs/";

    /** A table's entry has one JSON array for each row. {@code identities} holds the next value of each. */
    record Rows(List<String> columns, long count, Map<String, Long> identities) {}

    static String entryOf(String table) {
        return "tables/" + table + ".json";
    }

    String summary() {
        return "%,d rows and %,d files, as of %s"
                .formatted(tables.values().stream().mapToLong(Rows::count).sum(), blobs, madeAt);
    }
}
