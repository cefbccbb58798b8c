package org.minojudge.core.sandbox;

import java.time.Duration;
import org.minojudge.core.size.DataSize;

/**
 * What happened in a sandbox, as measured from outside.
 *
 * @param exitStatus 128 plus the signal's number when a signal ended the program
 * @param memory peak resident memory
 * @param filledStack whether a program that was stopped for its CPU time had used a thread's whole stack
 * @param errors the start and the end of standard error
 */
public record RunFacts(
        Ending ending, int exitStatus, Duration cpu, DataSize memory, boolean filledStack, String errors) {
    /** Why the run ended. A memory or output limit that was passed shows here even if the program then exited. */
    public enum Ending {
        EXITED,
        CPU_TIME,
        WALL_TIME,
        /** Out of wall time many times over, on a machine too busy to run it. */
        STARVED,
        MEMORY,
        /** Too much output, or too many scratch files. */
        OUTPUT,
        STOPPED
    }

    public boolean succeeded() {
        return ending == Ending.EXITED && exitStatus == 0;
    }
}
