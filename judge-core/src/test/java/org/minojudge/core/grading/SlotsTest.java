package org.minojudge.core.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class SlotsTest {
    private Slots slots = new Slots(2);
    private final List<String> served = new CopyOnWriteArrayList<>();

    private Thread queueUp(String name, Urgency urgency) {
        Thread thread = new Thread(() -> {
            try (Slots.Slot slot = slots.acquire(urgency)) {
                served.add(name);
            } catch (InterruptedException stopped) {
                served.add(name + " gave up");
            }
        });
        thread.start();
        while (thread.isAlive() && thread.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        return thread;
    }

    @Test
    void thereIsNoLullWhileAnySlotIsHeld() throws InterruptedException {
        assertThat(slots.isLull()).isTrue();
        try (Slots.Slot one = slots.acquire(Urgency.BACKGROUND)) {
            assertThat(slots.isLull()).isFalse();
        }
    }

    @Test
    void aCalmSlotKeepsTheOtherOfTwoIdleAndWhoeverGivesUpLeavesTheLine() throws InterruptedException {
        Thread other;
        try (Slots.Slot calm = slots.acquireCalm(Urgency.PRACTICE)) {
            Thread impatient = queueUp("impatient", Urgency.CONTEST);
            other = queueUp("other", Urgency.CONTEST);
            impatient.interrupt();
            impatient.join();
            assertThat(served).containsExactly("impatient gave up");
        }
        other.join();
        slots.acquireCalm(Urgency.PRACTICE).close();
        assertThat(served).endsWith("other");
    }

    @Test
    void backgroundWorkNeverKeepsAContestantWaiting() throws InterruptedException {
        slots = new Slots(1);
        try (Slots.Slot held = slots.acquire(Urgency.BACKGROUND)) {
            queueUp("contestant", Urgency.PRACTICE).join();
            assertThat(served).containsExactly("contestant");
        }
    }

    @Test
    void aThreadWorksForThePersonOfTheThreadThatStartedIt() throws InterruptedException {
        Thread third;
        try (Grader.Errand flood = slots.workFor(1);
                Slots.Slot first = slots.acquire(Urgency.PRACTICE);
                Slots.Slot second = slots.acquire(Urgency.PRACTICE)) {
            third = queueUp("third", Urgency.PRACTICE);
            try (Grader.Errand other = slots.workFor(2)) {
                queueUp("other", Urgency.PRACTICE).join();
            }
            assertThat(served).containsExactly("other");
        }
        third.join();
    }
}
