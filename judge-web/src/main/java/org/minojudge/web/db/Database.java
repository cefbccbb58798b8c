package org.minojudge.web.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.h2.api.ErrorCode;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jspecify.annotations.Nullable;

/**
 * H2 in a file, or PostgreSQL, at the newest schema. A call made inside a transaction, on the same thread, joins that
 * transaction. Failures come out as {@link StorageException} or {@link DuplicateKeyException}.
 */
public final class Database implements AutoCloseable {
    /** Without {@code WRITE_DELAY=0}, H2 loses acknowledged commits when its process is killed. */
    private static final String H2_SETTINGS = ";WRITE_DELAY=0;MODE=PostgreSQL;DATABASE_TO_LOWER=TRUE"
            + ";DEFAULT_NULL_ORDERING=HIGH;DB_CLOSE_ON_EXIT=FALSE;LOCK_TIMEOUT=10000;QUERY_CACHE_SIZE=64"
            + ";TRACE_LEVEL_FILE=0";

    private static final int CONNECTIONS = 16;
    private static final Duration CONNECTION_WAIT = Duration.ofSeconds(5);

    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final boolean postgres;
    private final Events events;

    @SuppressWarnings("ThreadLocalUsage") // Each database has its own transactions.
    private final ThreadLocal<@Nullable Transaction> current = new ThreadLocal<>();

    private Database(HikariDataSource pool, boolean postgres) {
        this.pool = pool;
        this.postgres = postgres;
        this.jdbi = Jdbi.create(pool);
        // The default would copy bound values, such as sources and token hashes, into the log.
        jdbi.configure(
                StatementExceptions.class,
                config -> config.setMessageRendering(StatementExceptions.MessageRendering.NONE));
        this.events = new Events(this, postgres ? pool.getJdbcUrl() : null);
    }

    /** Opens PostgreSQL at {@code jdbcUrl} or, with none, H2 in the data folder. */
    public static Database open(Path dataFolder, @Nullable String jdbcUrl) {
        if (jdbcUrl != null && !jdbcUrl.startsWith("jdbc:postgresql:")) {
            throw new StorageException("The database URL must look like jdbc:postgresql://HOST/NAME?user=USER.");
        }
        HikariDataSource pool = connect(jdbcUrl == null ? h2Url(dataFolder) : jdbcUrl, dataFolder);
        try {
            Schema.migrate(pool);
            return new Database(pool, jdbcUrl != null);
        } catch (RuntimeException failure) {
            pool.close();
            throw failure;
        }
    }

    private static String h2Url(Path dataFolder) {
        String file = dataFolder.toAbsolutePath().resolve("judge").toString();
        if (file.contains(";")) {
            throw new StorageException("The path of the data folder must not contain a semicolon: " + dataFolder);
        }
        // "retry:" reopens the file when an interrupted thread has closed it; plain H2 shuts down for good.
        return "jdbc:h2:retry:" + file + H2_SETTINGS;
    }

    private static HikariDataSource connect(String url, Path dataFolder) {
        HikariConfig config = new HikariConfig();
        config.setPoolName("database");
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(2);
        config.setConnectionTimeout(CONNECTION_WAIT.toMillis());
        try {
            return new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException failure) {
            SQLException cause = sqlCause(failure);
            if (cause != null && cause.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1) {
                throw new StorageException(
                        "Another server is using the data folder " + dataFolder
                                + ". Stop it, or give this one another folder with --data.",
                        failure);
            }
            throw new StorageException(
                    "The database cannot be opened: " + (cause == null ? failure : cause).getMessage(), failure);
        }
    }

    /** Whether other servers may be using this database too. */
    public boolean isPostgres() {
        return postgres;
    }

    public Events events() {
        return events;
    }

    /** Runs queries, each of which sees what is committed when it starts. */
    public <T extends @Nullable Object> T read(Function<Handle, T> queries) {
        Transaction outer = current.get();
        if (outer != null) {
            return queries.apply(outer.handle());
        }
        try {
            return jdbi.withHandle(queries::apply);
        } catch (JdbiException failure) {
            throw translate(failure);
        }
    }

    /** Commits when the callback returns, and rolls back when it throws. */
    public <T extends @Nullable Object> T transaction(Function<Transaction, T> work) {
        Transaction outer = current.get();
        if (outer != null) {
            return work.apply(outer);
        }
        Transaction transaction;
        T result;
        try (Handle handle = jdbi.open()) {
            transaction = new Transaction(handle);
            current.set(transaction);
            result = handle.inTransaction(same -> work.apply(Objects.requireNonNull(current.get())));
        } catch (JdbiException failure) {
            throw translate(failure);
        } finally {
            current.remove();
        }
        // Before the sync, so that judging overlaps it. PostgreSQL has synced as it committed.
        transaction.committed();
        if (transaction.durable() && !postgres) {
            read(handle -> handle.execute("CHECKPOINT SYNC"));
        }
        return result;
    }

    /** A transaction with no result. */
    public void write(Consumer<Transaction> work) {
        transaction(transaction -> {
            work.accept(transaction);
            return true;
        });
    }

    /** A transaction that is on the disk itself when this returns. */
    public <T extends @Nullable Object> T durably(Function<Transaction, T> work) {
        return transaction(transaction -> {
            transaction.makeDurable();
            return work.apply(transaction);
        });
    }

    private static RuntimeException translate(JdbiException failure) {
        SQLException cause = sqlCause(failure);
        if (cause == null) {
            return failure;
        }
        String state = Objects.requireNonNullElse(cause.getSQLState(), "");
        if (state.equals("23505")) {
            return new DuplicateKeyException(failure);
        }
        // Bad data, a broken constraint and bad SQL are faults of the program, which no retry mends.
        if (state.startsWith("22") || state.startsWith("23") || state.startsWith("42")) {
            return failure;
        }
        return new StorageException("The database is not available, or its disk is full.", failure);
    }

    private static @Nullable SQLException sqlCause(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException sql) {
                return sql;
            }
        }
        return null;
    }

    @Override
    public void close() {
        events.close();
        pool.close();
    }
}
