package org.minojudge.web.worker.remote;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.minojudge.core.size.DataSize;
import org.minojudge.web.catalog.Packages;
import org.minojudge.web.db.Blobs;
import org.minojudge.web.db.StorageException;
import org.minojudge.web.queue.Lease;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A worker's copies of the site's blobs. Each is checked against its hash before this process first uses it. */
public final class BlobCache {
    private static final Logger LOG = LoggerFactory.getLogger(BlobCache.class);
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final Link link;
    private final Blobs blobs;
    private final Path scratch;
    private final DataSize limit;
    private final Set<String> checked = ConcurrentHashMap.newKeySet();

    /** Whether it may have outgrown its limit since it was last measured. */
    private final AtomicBoolean grown = new AtomicBoolean(true);

    private interface Transfer {
        void run() throws IOException;
    }

    /** No other process may use the folder. */
    public BlobCache(Link link, Path folder, Path scratch, DataSize limit) {
        this.link = link;
        this.blobs = new Blobs(folder);
        this.scratch = scratch;
        this.limit = limit;
    }

    Path get(String hash) {
        patiently(() -> {
            if (!touch(hash) || !(checked.contains(hash) || blobs.isIntact(hash))) {
                fetch(hash);
            }
            checked.add(hash);
        });
        return blobs.path(hash);
    }

    /** Marks a blob as in use, if it is here. */
    private synchronized boolean touch(String hash) {
        return blobs.path(hash).toFile().setLastModified(System.currentTimeMillis());
    }

    private void fetch(String hash) throws IOException {
        Path download = Files.createTempFile(scratch, "download", null);
        try {
            link.download(hash, download);
            if (blobs.contains(hash) && !blobs.isIntact(hash)) {
                Files.deleteIfExists(blobs.path(hash));
            }
            grown.set(true);
            if (!blobs.put(download).equals(hash)) {
                throw new IOException("The server's copy of the file " + hash + " is damaged.");
            }
        } finally {
            Files.deleteIfExists(download);
        }
    }

    String put(InputStream content) {
        String hash = blobs.put(content);
        grown.set(true);
        touch(hash);
        patiently(() -> {
            if (!link.upload(blobs.path(hash)).equals(hash)) {
                throw new IOException("The file " + hash + " was damaged on its way to the server.");
            }
        });
        return hash;
    }

    /** Outlasts a restart of the server, for as long as the job's lease could. */
    private static void patiently(Transfer transfer) {
        try {
            for (long pauses = Lease.LENGTH.dividedBy(PAUSE); ; pauses--) {
                try {
                    transfer.run();
                    return;
                } catch (StorageException outage) {
                    if (pauses == 0) {
                        throw outage;
                    }
                    Thread.sleep(PAUSE.toMillis());
                }
            }
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            throw new StorageException("A transfer was interrupted.", stop);
        } catch (IOException failure) {
            throw new StorageException(String.valueOf(failure.getMessage()), failure);
        }
    }

    /** Deletes the least recently used files until the rest fit, but none that a job may have used since the moment. */
    public void trim(Instant inUseSince, Packages packages) {
        if (!grown.getAndSet(false)) {
            return;
        }
        try {
            List<Map.Entry<Path, BasicFileAttributes>> files = new ArrayList<>();
            for (String hash : blobs.hashes()) {
                files.add(
                        Map.entry(blobs.path(hash), Files.readAttributes(blobs.path(hash), BasicFileAttributes.class)));
            }
            long excess =
                    files.stream().mapToLong(file -> file.getValue().size()).sum() - limit.bytes();
            if (excess > 0) {
                // Their hard links would keep the space.
                packages.dropUnusedSince(inUseSince);
                files.sort(Comparator.comparing(file -> file.getValue().lastModifiedTime()));
            }
            for (Map.Entry<Path, BasicFileAttributes> file : files) {
                if (excess > 0 && evict(file.getKey(), inUseSince)) {
                    excess -= file.getValue().size();
                }
            }
            grown.compareAndSet(false, excess > 0);
        } catch (IOException failure) {
            LOG.warn("The cache of test data could not be trimmed: {}", failure.toString());
        }
    }

    private synchronized boolean evict(Path file, Instant inUseSince) throws IOException {
        return Files.getLastModifiedTime(file).toMillis() < inUseSince.toEpochMilli()
                && Files.getAttribute(file, "unix:nlink").equals(1)
                && Files.deleteIfExists(file);
    }
}
