package org.minojudge.core.grading;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.language.Idleness;

/** Hands out the right to run one program, in the order that {@link SlotLine} decides. */
final class Slots implements Idleness {
    /** Longer than the gap between two tests of a submission, or between two submissions of a backlog. */
    private static final Duration QUIET = Duration.ofMillis(100);

    private static final Duration LULL = Duration.ofSeconds(2);

    private static final long NOBODY = Long.MIN_VALUE;

    private final int count;
    private final SlotLine line;
    private long advancedNanos;
    private long lastFullNanos = System.nanoTime();
    private long lastUsedNanos = System.nanoTime() - LULL.toNanos();
    private int held;

    @SuppressWarnings("ThreadLocalUsage") // Each grader has its own.
    private final ThreadLocal<Long> person = new InheritableThreadLocal<>() {
        @Override
        protected Long initialValue() {
            return NOBODY;
        }
    };

    Slots(int count) {
        this.count = count;
        line = new SlotLine(count, System::nanoTime);
    }

    int count() {
        return count;
    }

    synchronized void lendWhile(BooleanSupplier needed) {
        line.lendWhile(needed);
    }

    Grader.Errand workFor(long id) {
        long before = person.get();
        person.set(id);
        return () -> {
            person.set(before);
            finished(id);
        };
    }

    /** For a pool's thread, which would otherwise work for whoever happened to start it. */
    Runnable forCaller(Runnable task) {
        long caller = person.get();
        return () -> {
            person.set(caller);
            task.run();
        };
    }

    Slot acquire(Urgency urgency) throws InterruptedException {
        return acquire(urgency, false);
    }

    /** A {@code spare} slot only runs a test ahead of its turn, and so yields to others of the same urgency. */
    Slot acquire(Urgency urgency, boolean spare) throws InterruptedException {
        return acquire(urgency, spare, 1);
    }

    /**
     * A slot with at least half the machine idle. Two processors are often one core's two threads, and a program then
     * uses up to half as much CPU time again while the other is busy.
     */
    Slot acquireCalm(Urgency urgency) throws InterruptedException {
        return acquire(urgency, false, count / 2 + 1);
    }

    private Slot acquire(Urgency urgency, boolean spare, int width) throws InterruptedException {
        Slot slot = new Slot(new Shares.Payer(person.get(), urgency), width);
        slot.ticket = waitFor(new SlotLine.Ticket(slot.payer, spare, width), spare);
        return slot;
    }

    private synchronized SlotLine.Ticket waitFor(SlotLine.Ticket ticket, boolean spare) throws InterruptedException {
        held++;
        try {
            line.join(ticket);
            advance();
            while (!ticket.isGranted()) {
                wait((spare ? QUIET : SlotLine.BETWEEN_RUNS).toMillis());
                // Time alone can change who is next. One of those who wait looks for all.
                if (System.nanoTime() - advancedNanos >= SlotLine.BETWEEN_RUNS.toNanos()) {
                    advance();
                }
            }
            return ticket;
        } catch (InterruptedException | RuntimeException | Error failure) {
            release(ticket, false);
            throw failure;
        }
    }

    private void advance() {
        advancedNanos = System.nanoTime();
        if (line.advance()) {
            notifyAll();
        }
    }

    private synchronized void release(SlotLine.Ticket ticket, boolean more) {
        if (ticket.isGranted() && line.isFull()) {
            lastFullNanos = System.nanoTime();
        }
        held--;
        lastUsedNanos = System.nanoTime();
        line.leave(ticket, more);
        advance();
    }

    private synchronized void finished(long id) {
        line.finished(id);
        advance();
    }

    @Override
    public synchronized void await() throws InterruptedException {
        while (line.isFull() || System.nanoTime() - lastFullNanos < QUIET.toNanos()) {
            wait(QUIET.toMillis());
        }
    }

    @Override
    public synchronized boolean isLull() {
        return held == 0 && System.nanoTime() - lastUsedNanos >= LULL.toNanos();
    }

    final class Slot implements AutoCloseable {
        private final Shares.Payer payer;
        private final int width;
        private SlotLine.@Nullable Ticket ticket;
        private boolean more = true;

        private Slot(Shares.Payer payer, int width) {
            this.payer = payer;
            this.width = width;
        }

        /** Between two runs of one test: gives the slot up, and waits for it again as a test that is due. */
        void letOthersGoFirst() throws InterruptedException {
            close();
            ticket = waitFor(new SlotLine.Ticket(payer, false, width), false);
        }

        /** Says that no run follows this one, so that the slot is not kept for it. */
        void isLast() {
            more = false;
        }

        @Override
        public void close() {
            SlotLine.Ticket held = ticket;
            ticket = null;
            if (held != null) {
                release(held, more);
            }
        }
    }
}
