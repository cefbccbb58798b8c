package org.minojudge.core.language;

/** Lets work that only prepares for later stay out of the way of judging. */
public interface Idleness {
    /** Returns when a processor has nothing else to do. */
    void await() throws InterruptedException;

    /** Whether no program has run for some seconds, so that people are unlikely to be waiting. */
    default boolean isLull() {
        return true;
    }
}
