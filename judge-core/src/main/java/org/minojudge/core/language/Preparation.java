package org.minojudge.core.language;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.sandbox.BoxRequest;
import org.minojudge.core.sandbox.Budget;
import org.minojudge.core.sandbox.Sandbox;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Files that speed a language up, such as a precompiled header. They are made once, and nothing waits for them. */
final class Preparation {
    static final String FOLDER = "/prepared";
    private static final Logger LOG = LoggerFactory.getLogger(Preparation.class);

    private final Sandbox sandbox;
    private final Executor background;
    private final BoxRequest request;
    private final int usesThatPay;
    private final AtomicInteger uses = new AtomicInteger();
    private final AtomicBoolean begun = new AtomicBoolean();
    private volatile @Nullable Path ready;

    /** Unless it is {@linkplain #begin begun} earlier, it begins once it has been missed {@code usesThatPay} times. */
    Preparation(Sandbox sandbox, Executor background, BoxRequest request, int usesThatPay) {
        this.sandbox = sandbox;
        this.background = background;
        this.request = request;
        this.usesThatPay = usesThatPay;
    }

    Optional<Path> use() {
        if (ready == null && uses.incrementAndGet() == usesThatPay) {
            begin();
        }
        return Optional.ofNullable(ready);
    }

    void begin() {
        background.execute(this::makeOnce);
    }

    void makeOnce() {
        if (begun.getAndSet(true)) {
            return;
        }
        try {
            Path folder = sandbox.workspace().newFolder();
            BuildStep.run(sandbox, request, Budget.of(Duration.ofMinutes(2)), folder);
            ready = folder;
        } catch (CompileFailure | IOException failure) {
            if (!Thread.currentThread().isInterrupted()) {
                LOG.warn("A language will be slower than it could be: {}", failure.getMessage());
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }
}
