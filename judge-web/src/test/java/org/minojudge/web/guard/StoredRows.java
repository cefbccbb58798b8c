package org.minojudge.web.guard;

import java.sql.ResultSet;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.minojudge.web.db.Database;

/** All that a site has stored, for telling whether a request changed any of it. */
final class StoredRows {
    /** These change with no job in the queue. Among them is all that a {@code BackgroundPass} writes. */
    private static final String RESTLESS =
            "worker|health_probe|practice_.*|problem_text|problem_difficulty|similarity_report|flyway.*";

    private StoredRows() {}

    /** A hash of each table, once no job is left that could still write. */
    static Map<String, Integer> atRest(Database database) throws InterruptedException {
        while (database.read(handle -> handle.select("SELECT COUNT(*) FROM job")
                        .mapTo(int.class)
                        .one())
                > 0) {
            Thread.sleep(20);
        }
        return database.read(handle -> tables(handle).stream()
                .filter(table -> !table.matches(RESTLESS))
                .collect(Collectors.toMap(table -> table, table -> hash(handle, table))));
    }

    private static List<String> tables(Handle handle) {
        return handle.select(
                        "SELECT LOWER(table_name) FROM information_schema.tables WHERE table_schema = CURRENT_SCHEMA")
                .mapTo(String.class)
                .list();
    }

    private static int hash(Handle handle, String table) {
        return handle.select("SELECT * FROM " + table).scanResultSet((results, context) -> {
            ResultSet rows = results.get();
            Object[] values = new Object[rows.getMetaData().getColumnCount()];
            int sum = 0;
            while (rows.next()) {
                for (int column = 0; column < values.length; column++) {
                    values[column] = rows.getObject(column + 1);
                }
                sum += Arrays.deepHashCode(values);
            }
            return sum;
        });
    }
}
