package org.minojudge.web.backup;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.minojudge.web.db.StorageException;

/** A table as the database itself describes it, so that a new feature's tables are backed up unasked. */
record Table(String name, List<Column> columns, List<String> key, Set<String> parents) {
    private static final String MIGRATIONS = "flyway_schema_history";

    record Column(String name, ColumnType type, boolean identity) {}

    static List<String> names(Handle handle) {
        return handle.select("""
                SELECT table_name FROM information_schema.tables
                WHERE table_schema = CURRENT_SCHEMA AND table_type = 'BASE TABLE' ORDER BY table_name""").mapTo(String.class).list();
    }

    /** Each comes after those that it refers to. */
    static List<Table> allOf(Handle handle) throws SQLException {
        List<Table> unplaced = new ArrayList<>();
        for (String name : names(handle)) {
            if (!name.equals(MIGRATIONS)) {
                unplaced.add(describe(handle, name));
            }
        }
        Map<String, Table> placed = new LinkedHashMap<>();
        while (!unplaced.isEmpty()) {
            Table next = unplaced.stream()
                    .filter(table -> placed.keySet().containsAll(table.parents))
                    .findFirst()
                    .orElseThrow(() -> new StorageException(
                            "The foreign keys of " + unplaced.get(0).name + " lead into a circle."));
            unplaced.remove(next);
            placed.put(next.name, next);
        }
        return List.copyOf(placed.values());
    }

    private static Table describe(Handle handle, String name) throws SQLException {
        List<Column> columns = handle.select("""
                SELECT column_name, data_type, is_identity FROM information_schema.columns
                WHERE table_schema = CURRENT_SCHEMA AND table_name = ? ORDER BY ordinal_position""", name)
                .map((row, context) -> new Column(
                        row.getString(1),
                        ColumnType.named(row.getString(2)),
                        row.getString(3).equals("YES")))
                .list();
        Connection connection = handle.getConnection();
        SortedMap<Integer, String> key = new TreeMap<>();
        try (ResultSet parts = connection.getMetaData().getPrimaryKeys(null, connection.getSchema(), name)) {
            while (parts.next()) {
                key.put(parts.getInt("KEY_SEQ"), parts.getString("COLUMN_NAME"));
            }
        }
        Set<String> parents = new HashSet<>();
        try (ResultSet references = connection.getMetaData().getImportedKeys(null, connection.getSchema(), name)) {
            while (references.next()) {
                parents.add(references.getString("PKTABLE_NAME"));
            }
        }
        parents.remove(name);
        return new Table(name, columns, List.copyOf(key.values()), parents);
    }

    List<String> columnNames() {
        return columns.stream().map(Column::name).toList();
    }

    /** By key, so that a row which refers to an earlier one of its own table comes after it. */
    String select() {
        return "SELECT " + quoted(columnNames()) + " FROM " + quoted(name)
                + (key.isEmpty() ? "" : " ORDER BY " + quoted(key));
    }

    String insert() {
        return "INSERT INTO " + quoted(name) + " (" + quoted(columnNames()) + ") VALUES ("
                + String.join(", ", Collections.nCopies(columns.size(), "?")) + ")";
    }

    /** The next value of each identity, which may lie beyond rows that were deleted. */
    Map<String, Long> identities(Handle handle, boolean postgres) {
        String next = postgres
                ? "SELECT COALESCE(pg_sequence_last_value(pg_get_serial_sequence(?, ?)::regclass), 0) + 1"
                : "SELECT identity_base FROM information_schema.columns WHERE table_schema = CURRENT_SCHEMA AND table_name = ? AND column_name = ?";
        return columns.stream()
                .filter(Column::identity)
                .collect(Collectors.toMap(
                        Column::name,
                        column -> handle.select(next, name, column.name())
                                .mapTo(long.class)
                                .one()));
    }

    /** On PostgreSQL by setval, since a sequence that was only restarted tells no last value to the next backup. */
    void continueIdentity(Handle handle, boolean postgres, String column, long next) {
        if (!postgres) {
            handle.execute("ALTER TABLE " + quoted(name) + " ALTER COLUMN " + quoted(column) + " RESTART WITH " + next);
        } else if (next > 1) {
            handle.execute("SELECT setval(pg_get_serial_sequence(?, ?)::regclass, ?)", name, column, next - 1);
        }
    }

    static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    private static String quoted(List<String> names) {
        return names.stream().map(Table::quoted).collect(Collectors.joining(", "));
    }
}
