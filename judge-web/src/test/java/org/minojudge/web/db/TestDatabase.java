package org.minojudge.web.db;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/**
 * Opens a database for a test: H2 in the folder or, when the property {@code judge.postgres} holds a JDBC URL with a
 * query part, a schema of that PostgreSQL which belongs to the folder. The value {@code own} stands for a
 * {@link TestPostgres}. The same folder gives the same data again.
 */
public final class TestDatabase {
    private TestDatabase() {}

    public static Database open(Path folder) {
        return Database.open(folder, url(folder));
    }

    /** What to give to {@code --db}; null for H2. */
    public static @Nullable String url(Path folder) {
        String server = System.getProperty("judge.postgres", "");
        if (server.isEmpty()) {
            return null;
        }
        return url(folder, server.equals("own") ? TestPostgres.shared().url() : server);
    }

    /** The folder's schema in the tests' own PostgreSQL, whatever the property says. */
    public static String postgresUrl(Path folder) {
        return url(folder, TestPostgres.shared().url());
    }

    private static String url(Path folder, String server) {
        String schema = "test_" + Integer.toHexString(folder.toAbsolutePath().hashCode());
        try (Connection connection = DriverManager.getConnection(server);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE SCHEMA IF NOT EXISTS " + schema);
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
        return server + "&currentSchema=" + schema;
    }
}
