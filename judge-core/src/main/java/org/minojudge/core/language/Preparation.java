package org.minojudge.core.language;

import java.io.IOException;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.sandbox.BoxRequest;
import org.minojudge.core.sandbox.Budget;
import org.minojudge.core.sandbox.Mirrors;
import org.minojudge.core.sandbox.Published;
import org.minojudge.core.sandbox.Workspace;

/** Files that speed a language up, such as a precompiled header. Only those that are {@linkplain #require required} are waited for. */
final class Preparation {
    static final String FOLDER = "/prepared";
    private static final Logger LOG = System.getLogger(Preparation.class.getName());

    private static final Duration LOOK_AGAIN = Duration.ofMillis(500);

    private final ToolchainContext around;
    private final Request request;
    private final int usesThatPay;
    private final @Nullable Path kept;
    private final Budget budget;
    private final AtomicBoolean begun = new AtomicBoolean();
    private final Lock making = new ReentrantLock();
    private int uses;
    private volatile @Nullable Published ready;

    interface Request {
        BoxRequest make() throws IOException;
    }

    /**
     * Unless it is {@linkplain #beginInALull begun} earlier, it begins once it has been missed {@code usesThatPay} times.
     * With {@code kept}, the files are also stored in that folder, and later processes take them from there.
     */
    Preparation(ToolchainContext around, Request request, int usesThatPay, @Nullable Path kept) {
        this(around, request, usesThatPay, kept, Duration.ofMinutes(2));
    }

    Preparation(ToolchainContext around, Request request, int usesThatPay, @Nullable Path kept, Duration limit) {
        budget = Budget.of(limit);
        this.around = around;
        this.request = request;
        this.usesThatPay = usesThatPay;
        this.kept = kept;
    }

    synchronized Optional<Published> use() {
        Published made = ready;
        if (made != null && !made.isIntact()) {
            made.delete();
            ready = null;
            begun.set(false);
            begin();
        }
        uses++;
        if (ready == null && uses == 1 && kept != null && Files.isDirectory(kept)) {
            makeOnce();
        } else if (ready == null && uses == usesThatPay) {
            begin();
        }
        return Optional.ofNullable(ready);
    }

    /** Makes the files now unless they are there. A failure is the machine's, and the next caller tries again. */
    Published require() throws IOException, InterruptedException {
        making.lockInterruptibly();
        try {
            Published made = ready;
            if (made != null && made.isIntact()) {
                return made;
            }
            if (made != null) {
                made.delete();
            }
            return make();
        } catch (CompileFailure failure) {
            throw new IOException("A compiler's files cannot be prepared: " + failure.explanation(), failure);
        } finally {
            making.unlock();
        }
    }

    private void begin() {
        around.background().execute(this::makeOnce);
    }

    /** For files that may never be needed, and take seconds of a processor that someone may be waiting for. */
    void beginInALull() {
        around.background().execute(() -> {
            if (around.idleness().isLull()) {
                makeOnce();
            } else if (!begun.get()) {
                CompletableFuture.delayedExecutor(LOOK_AGAIN.toMillis(), TimeUnit.MILLISECONDS, around.background())
                        .execute(this::beginInALull);
            }
        });
    }

    void makeOnce() {
        if (begun.getAndSet(true)) {
            return;
        }
        try {
            make();
        } catch (CompileFailure | IOException failure) {
            if (!Thread.currentThread().isInterrupted()) {
                LOG.log(Level.WARNING, "A language will be slower than it could be: " + failure.getMessage());
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private Published make() throws CompileFailure, IOException, InterruptedException {
        Path folder = around.sandbox().workspace().newFolder();
        Published made;
        if (kept != null && Files.isDirectory(kept)) {
            Mirrors.link(kept, folder);
            made = Workspace.publish(folder);
        } else {
            made = BuildStep.run(around.sandbox(), request.make(), budget, folder);
            keep(made);
        }
        ready = made;
        return made;
    }

    private void keep(Published folder) {
        if (kept == null) {
            return;
        }
        Path partial = kept.resolveSibling("partial-" + UUID.randomUUID());
        try {
            Files.createDirectories(partial);
            PathUtils.copyDirectory(folder.path(), partial);
            try (Stream<Path> files = Files.walk(partial)) {
                for (Path file : files.toList()) {
                    // A JVM would crash on an archive that a power cut had left half written.
                    try (FileChannel channel = FileChannel.open(file)) {
                        channel.force(true);
                    }
                }
            }
            folder.requireIntact();
            Files.move(partial, kept, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException readOnlyOrRaced) {
            LOG.log(Level.DEBUG, "Nothing is kept in " + kept, readOnlyOrRaced);
            Workspace.delete(partial);
        }
    }
}
