package org.minojudge.core.authoring;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Keeps the grader's slots busy. The grader decides how many runs go at once; these threads only wait for it. */
public final class Parallel {
    private Parallel() {}

    /** Work on one item. */
    public interface Task<T, R> {
        R apply(T item) throws IOException, InterruptedException;
    }

    public static int width() {
        return Math.min(Runtime.getRuntime().availableProcessors(), 8);
    }

    /** The results, in the order of the items. No task is still running when this returns or throws. */
    public static <T, R> List<R> map(List<T> items, Task<T, R> task) throws IOException, InterruptedException {
        return withThreads(threads -> {
            List<Future<R>> futures = items.stream()
                    .map(item -> threads.submit(() -> task.apply(item)))
                    .toList();
            List<R> results = new ArrayList<>();
            for (Future<R> future : futures) {
                results.add(future.get());
            }
            return results;
        });
    }

    /** As {@link #map}, but once a task has returned true the others are interrupted. Returns whether one has. */
    public static <T> boolean any(List<T> items, Task<T, Boolean> task) throws IOException, InterruptedException {
        return withThreads(threads -> {
            CompletionService<Boolean> ended = new ExecutorCompletionService<>(threads);
            List<Future<Boolean>> futures = items.stream()
                    .map(item -> ended.submit(() -> task.apply(item)))
                    .toList();
            for (int left = futures.size(); left > 0; left--) {
                if (ended.take().get()) {
                    return true;
                }
            }
            return false;
        });
    }

    private interface Work<R> {
        R on(ExecutorService threads) throws ExecutionException, InterruptedException;
    }

    private static <R> R withThreads(Work<R> work) throws IOException, InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(width());
        try {
            return work.on(threads);
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof IOException cause) {
                throw cause;
            }
            if (failure.getCause() instanceof InterruptedException cause) {
                throw cause;
            }
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        } finally {
            threads.shutdownNow();
            threads.awaitTermination(1, TimeUnit.MINUTES);
        }
    }

    /** As {@link #map}, for one stage of verifying. */
    static <T, R> List<R> stage(
            VerifyOptions.Stage stage,
            VerifyOptions.Listener listener,
            List<T> items,
            Function<T, String> name,
            Task<T, R> task)
            throws IOException, InterruptedException {
        if (!items.isEmpty()) {
            listener.progress(stage, "", 0, items.size());
        }
        AtomicInteger done = new AtomicInteger();
        Object turn = new Object();
        return map(items, item -> {
            R result = task.apply(item);
            synchronized (turn) {
                listener.progress(stage, name.apply(item), done.incrementAndGet(), items.size());
            }
            return result;
        });
    }
}
