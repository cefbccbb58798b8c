package org.minojudge.core.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class SlotsTest {
    private Slots slots = new Slots(1);
    private final List<String> served = new CopyOnWriteArrayList<>();

    private Thread queueUp(String name, Urgency urgency, boolean spare) {
        Thread thread = new Thread(() -> {
            try (Slots.Slot slot = slots.acquire(urgency, spare)) {
                served.add(name);
            } catch (InterruptedException stopped) {
                served.add(name + " gave up");
            }
        });
        thread.start();
        while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
            Thread.onSpinWait();
        }
        return thread;
    }

    @Test
    void servesByUrgencyThenFirstLanesThenArrival() throws InterruptedException {
        List<Thread> threads;
        try (Slots.Slot held = slots.acquire(Urgency.PRACTICE)) {
            threads = List.of(
                    queueUp("search", Urgency.BACKGROUND, false),
                    queueUp("spare", Urgency.PRACTICE, true),
                    queueUp("first", Urgency.PRACTICE, false),
                    queueUp("second", Urgency.PRACTICE, false),
                    queueUp("contest", Urgency.CONTEST, false));
        }
        for (Thread thread : threads) {
            thread.join();
        }
        assertThat(served).containsExactly("contest", "first", "second", "spare", "search");
    }

    @Test
    void aCalmSlotKeepsTheOtherOfTwoIdle() throws InterruptedException {
        slots = new Slots(2);
        Thread other;
        try (Slots.Slot calm = slots.acquireCalm(Urgency.PRACTICE)) {
            other = queueUp("other", Urgency.CONTEST, false);
            assertThat(served).isEmpty();
        }
        other.join();
        assertThat(served).containsExactly("other");
    }

    @Test
    void backgroundWorkNeverKeepsAContestantWaiting() throws InterruptedException {
        try (Slots.Slot held = slots.acquire(Urgency.BACKGROUND)) {
            queueUp("contestant", Urgency.PRACTICE, false);
            assertThat(served).containsExactly("contestant");
        }
    }
}
