package org.minojudge.web.contest.model;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.minojudge.web.db.Database;

/**
 * Tells a copy of stored data when to look at the database again: after a hint and, since a hint from another server
 * can be lost, once it is a second old.
 */
public final class Staleness {
    private static final Duration TRUSTED_FOR = Duration.ofSeconds(1);

    private final AtomicLong hints = new AtomicLong(1);
    private volatile long heeded;
    private volatile long lookedAt;

    public void hint() {
        hints.incrementAndGet();
    }

    /** Runs the refresh if it is due, one at a time. On return, the copy is no older than the last hint before the call. */
    public void refreshIfDue(Database database, Runnable refresh) {
        long wanted = hints.get();
        if (!isDue(wanted)) {
            return;
        }
        // The connection is taken before the lock: those who wait for the lock may hold all the others.
        database.read(handle -> {
            synchronized (this) {
                if (isDue(wanted)) {
                    long before = hints.get();
                    refresh.run();
                    heeded = before;
                    lookedAt = System.nanoTime();
                }
                return true;
            }
        });
    }

    private boolean isDue(long wanted) {
        return heeded < wanted || System.nanoTime() - lookedAt > TRUSTED_FOR.toNanos();
    }
}
