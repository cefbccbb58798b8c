package org.minojudge.web.backup;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.minojudge.web.db.Blobs;
import org.minojudge.web.http.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/** A backup that has been read through once, and found whole. */
record BackupFile(ZipFile zip, Contents contents) implements AutoCloseable {
    private static final int LARGEST_CONTENTS = 1 << 20;

    static BackupFile open(Path file) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new IOException("There is no file " + file + " to read.");
        }
        try {
            ZipFile zip = new ZipFile(file.toFile());
            try {
                return new BackupFile(zip, check(zip));
            } catch (IOException | RuntimeException failure) {
                zip.close();
                throw failure;
            }
        } catch (ZipException | EOFException | JacksonException damage) {
            throw new IOException(
                    file + " is not a whole backup of Mino Judge: "
                            + String.valueOf(damage.getMessage())
                                    .lines()
                                    .findFirst()
                                    .orElse("") + ".",
                    damage);
        }
    }

    /** Whether the file was made by {@code backup}, whatever has become of it since. */
    static boolean isOne(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return zip.getEntry(Contents.ENTRY) != null;
        } catch (IOException somethingElse) {
            return false;
        }
    }

    private static Contents check(ZipFile zip) throws IOException {
        require(zip.getEntry(Contents.ENTRY) != null, "it has no " + Contents.ENTRY);
        JsonNode tree;
        try (InputStream in = zip.getInputStream(zip.getEntry(Contents.ENTRY))) {
            tree = Json.MAPPER.readTree(in.readNBytes(LARGEST_CONTENTS));
        }
        if (tree.path("format").asInt(0) > Contents.FORMAT) {
            throw tooNew();
        }
        require(tree.isObject(), Contents.ENTRY + " is damaged");
        Contents contents = Json.MAPPER
                .readerFor(Contents.class)
                .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                .readValue(tree);
        for (String table : contents.tables().keySet()) {
            require(zip.getEntry(Contents.entryOf(table)) != null, "the table " + table + " is missing");
        }
        require(blobs(zip).size() == contents.blobs(), "some test data is missing");
        for (ZipEntry entry : zip.stream().toList()) {
            // ZipFile itself compares no checksum.
            try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                String hash = Blobs.hashOf(in);
                boolean named = !entry.getName().startsWith(Contents.BLOBS)
                        || entry.getName().equals(Contents.BLOBS + hash);
                require(named && in.getChecksum().getValue() == entry.getCrc(), entry.getName() + " is damaged");
            }
        }
        return contents;
    }

    static IOException tooNew() {
        return new IOException("This backup comes from a newer release of Mino Judge. Restore it with that release.");
    }

    private static void require(boolean condition, String otherwise) throws ZipException {
        if (!condition) {
            throw new ZipException(otherwise);
        }
    }

    private static List<? extends ZipEntry> blobs(ZipFile zip) {
        return zip.stream()
                .filter(entry -> entry.getName().startsWith(Contents.BLOBS))
                .toList();
    }

    void copyBlobsTo(Blobs blobs) throws IOException {
        for (ZipEntry entry : blobs(zip)) {
            String hash = entry.getName().substring(Contents.BLOBS.length());
            if (blobs.contains(hash) && !blobs.isIntact(hash)) {
                Files.delete(blobs.path(hash));
            }
            if (!blobs.contains(hash)) {
                try (InputStream in = zip.getInputStream(entry)) {
                    blobs.put(in);
                }
            }
        }
    }

    InputStream rowsOf(String table) throws IOException {
        return zip.getInputStream(zip.getEntry(Contents.entryOf(table)));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
