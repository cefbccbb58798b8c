package org.minojudge.core.grading;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;

/** The wall time that a grader has spent on each stage since it started. Tests that ran side by side each count. */
public final class StageTimes {
    public enum Stage {
        /** A whole submission, from its source to its judgement; it spans the other stages. */
        GRADING,
        COMPILING,
        /** Starting a sandbox, or handing a program and an input to a waiting JVM. */
        HAND_OVER,
        RUNNING,
        CHECKING
    }

    private final Map<Stage, Duration> totals = new EnumMap<>(Stage.class);

    StageTimes() {}

    public synchronized Duration total(Stage stage) {
        return totals.getOrDefault(stage, Duration.ZERO);
    }

    /** Counts the time since a reading of {@link System#nanoTime}, and returns a new reading. */
    synchronized long add(Stage stage, long since) {
        long now = System.nanoTime();
        totals.merge(stage, Duration.ofNanos(now - since), Duration::plus);
        return now;
    }
}
