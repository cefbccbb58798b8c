package org.minojudge.core.language;

/**
 * The pool of waiting JVMs at one moment.
 *
 * @param wanted how many it holds when it is full
 * @param hits runs so far that found a JVM waiting
 * @param misses runs so far that had to start one
 */
public record PoolState(int waiting, int wanted, long hits, long misses) {
    public static final PoolState NONE = new PoolState(0, 0, 0, 0);
}
