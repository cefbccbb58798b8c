package org.minojudge.core.grading;

import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.minojudge.core.language.Idleness;

/** Hands out the right to run one program, by urgency. */
final class Slots implements Idleness {
    /** Longer than the gap between two tests of a submission, or between two submissions of a backlog. */
    private static final Duration QUIET = Duration.ofMillis(100);

    private final int count;
    private final PriorityQueue<Slot> waiting =
            new PriorityQueue<>(Comparator.<Slot, Urgency>comparing(slot -> slot.urgency)
                    .thenComparing(slot -> slot.spare)
                    .thenComparingLong(slot -> slot.ticket));
    private long tickets;
    private int held;
    private int heldInForeground;
    private long lastFullNanos = System.nanoTime();

    Slots(int count) {
        this.count = count;
    }

    int count() {
        return count;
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

    private synchronized Slot acquire(Urgency urgency, boolean spare, int width) throws InterruptedException {
        Slot slot = new Slot(urgency, spare, width, tickets++);
        waiting.add(slot);
        try {
            while (!slot.equals(waiting.peek()) || !fits(slot)) {
                wait();
            }
        } finally {
            waiting.remove(slot);
            notifyAll();
        }
        held += width;
        heldInForeground += slot.inForeground() ? 1 : 0;
        return slot;
    }

    /** One contestant may run beside a full house of background work, whose single runs can be long. */
    private boolean fits(Slot slot) {
        return held + slot.width <= count || (slot.width == 1 && slot.inForeground() && heldInForeground == 0);
    }

    private synchronized void release(Slot slot) {
        if (held >= count) {
            lastFullNanos = System.nanoTime();
        }
        held -= slot.width;
        heldInForeground -= slot.inForeground() ? 1 : 0;
        notifyAll();
    }

    @Override
    public synchronized void await() throws InterruptedException {
        while (held >= count || System.nanoTime() - lastFullNanos < QUIET.toNanos()) {
            wait(QUIET.toMillis());
        }
    }

    final class Slot implements AutoCloseable {
        private final Urgency urgency;
        private final boolean spare;
        private final int width;
        private final long ticket;

        private Slot(Urgency urgency, boolean spare, int width, long ticket) {
            this.width = width;
            this.urgency = urgency;
            this.spare = spare;
            this.ticket = ticket;
        }

        private boolean inForeground() {
            return urgency != Urgency.BACKGROUND;
        }

        @Override
        public void close() {
            release(this);
        }
    }
}
