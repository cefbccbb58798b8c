package org.minojudge.web.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    @TempDir
    static Path folder;

    private static Database database;

    @BeforeAll
    static void open() {
        database = TestDatabase.open(folder);
        database.write(transaction -> transaction.handle().execute("CREATE TABLE note (id INTEGER PRIMARY KEY)"));
    }

    @AfterAll
    static void close() {
        database.close();
    }

    private static void insert(int id) {
        database.write(transaction -> transaction.handle().execute("INSERT INTO note VALUES (?)", id));
    }

    private static boolean stored(int id) {
        return database.read(handle -> handle.select("SELECT id FROM note WHERE id = ?", id)
                .mapTo(Integer.class)
                .findOne()
                .isPresent());
    }

    @Test
    void anEventIsHeardOnlyOnceItsTransactionHasCommitted() {
        List<String> heard = new ArrayList<>();
        try (Events.Subscription subscription = database.events().subscribe("notes", heard::add)) {
            database.durably(transaction -> {
                database.write(inner -> database.events().publish(inner, "notes", "first"));
                assertThat(heard).isEmpty();
                return 0;
            });
        }
        database.events().publish("notes", "after the subscription ended");
        assertThat(heard).containsExactly("first");
    }

    @Test
    void aRepeatedKeyRollsBackTheWholeTransactionWithItsActions() {
        insert(1);
        AtomicBoolean acted = new AtomicBoolean();
        assertThatThrownBy(() -> database.write(transaction -> {
                    transaction.afterCommit(() -> acted.set(true));
                    insert(2);
                    insert(1);
                }))
                .isInstanceOf(DuplicateKeyException.class);
        assertThat(stored(2)).isFalse();
        assertThat(acted).isFalse();
    }

    @Test
    void anInterruptedThreadDoesNotCloseTheDatabase() {
        database.write(transaction -> {
            insert(3);
            Thread.currentThread().interrupt();
        });
        Thread.interrupted();
        insert(4);
        assertThat(stored(3) && stored(4)).isTrue();
    }

    @Test
    void aDatabaseFromANewerReleaseIsRefusedAndAClosedOneIsUnavailable(@TempDir Path other) {
        Database newer = TestDatabase.open(other);
        newer.write(transaction -> transaction.handle().execute("""
                INSERT INTO flyway_schema_history
                    (installed_rank, version, description, type, script, installed_by, execution_time, success)
                VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 'test', 0, TRUE)"""));
        newer.close();
        assertThatThrownBy(() -> newer.read(handle -> handle.execute("DELETE FROM job")))
                .isInstanceOf(StorageException.class);
        assertThatThrownBy(() -> TestDatabase.open(other))
                .isInstanceOf(StorageException.class)
                .hasMessageContaining("newer release");
    }

    @Test
    void onlyOldHalfWrittenBlobsAreRemovedAtTheStart(@TempDir Path store) throws IOException {
        Path partial = Files.createDirectory(store.resolve("partial"));
        Path old = Files.setLastModifiedTime(Files.createFile(partial.resolve("old")), FileTime.fromMillis(0));
        Path growing = Files.createFile(partial.resolve("growing"));
        assertThat(new Blobs(store).contains("0".repeat(64))).isFalse();
        assertThat(old).doesNotExist();
        assertThat(growing).exists();
    }

    @Test
    void aBlobIsNamedByItsHash(@TempDir Path store) throws IOException {
        Blobs blobs = new Blobs(store);
        String hash = blobs.put(new ByteArrayInputStream(new byte[] {'a', 'b', 'c'}));
        assertThat(hash).isEqualTo("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        assertThat(blobs.put(blobs.path(hash))).isEqualTo(hash);
        assertThat(blobs.path(hash)).hasContent("abc");
        assertThat(store.resolve("partial")).isEmptyDirectory();
        assertThatThrownBy(() -> blobs.path("../judge.mv.db")).isInstanceOf(IllegalArgumentException.class);
    }
}
