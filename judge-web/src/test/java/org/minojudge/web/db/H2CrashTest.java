package org.minojudge.web.db;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.h2.mvstore.MVStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A copy of the file that is taken between two saves is what {@code kill -9} would leave at that moment. */
class H2CrashTest {
    private static final int TABLES = 12;
    private static final int WRITERS = 4;
    private static final int ROWS = 400;

    @Test
    void aKillAmongManyWritersLeavesEachTransactionWholeOrAbsent(@TempDir Path folder) throws Exception {
        List<Path> crashes = new ArrayList<>();
        try (Database database = Database.openAsItIs(Files.createDirectory(folder.resolve("live")), null)) {
            forEachTable(database, "CREATE TABLE part%d (id INTEGER PRIMARY KEY)");
            MVStore store = database.read(handle -> {
                try {
                    return H2Writes.store(handle);
                } catch (SQLException failure) {
                    throw new IllegalStateException(failure);
                }
            });
            AtomicInteger next = new AtomicInteger();
            CompletableFuture<Void> writers = CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(
                            () -> {
                                for (int id = next.incrementAndGet(); id <= ROWS; id = next.incrementAndGet()) {
                                    forEachTable(database, "INSERT INTO part%d VALUES (" + id + ")");
                                }
                            },
                            writer -> new Thread(writer).start()))
                    .limit(WRITERS)
                    .toArray(CompletableFuture[]::new));
            while (!writers.isDone()) {
                if (next.get() > 8 * crashes.size()) {
                    Path crash = Files.createDirectory(folder.resolve("crash" + crashes.size()));
                    store.executeFilestoreOperation(() -> copy(folder.resolve("live"), crash));
                    crashes.add(crash);
                }
                Thread.sleep(1);
            }
            writers.get();
        }
        assertThat(crashes).isNotEmpty().allSatisfy(crash -> {
            try (Database recovered = Database.openAsItIs(crash, null)) {
                assertThat(IntStream.range(0, TABLES).mapToObj(table -> ids(recovered, table)))
                        .containsOnly(ids(recovered, 0));
            }
        });
    }

    private static void forEachTable(Database database, String sql) {
        database.write(transaction ->
                IntStream.range(0, TABLES).forEach(table -> transaction.handle().execute(sql.formatted(table))));
    }

    private static List<Integer> ids(Database database, int table) {
        return database.read(handle -> handle.select("SELECT id FROM part" + table + " ORDER BY id")
                .mapTo(Integer.class)
                .list());
    }

    private static void copy(Path from, Path to) {
        try {
            Files.copy(Database.h2File(from), Database.h2File(to));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
