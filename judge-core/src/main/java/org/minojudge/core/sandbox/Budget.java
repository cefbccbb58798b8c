package org.minojudge.core.sandbox;

import java.time.Duration;
import java.util.function.Supplier;

/**
 * The time that a run gets.
 *
 * @param wall not counting time spent waiting for a processor
 * @param excused more wall time, asked for once {@code wall} has passed: what a partner in a conversation has taken
 */
public record Budget(Duration cpu, Duration wall, Supplier<Duration> excused) {
    /** With the usual wall time, which is twice the limit and a second. */
    public static Budget of(Duration limit) {
        return new Budget(limit, limit.multipliedBy(2).plusSeconds(1), () -> Duration.ZERO);
    }

    public Budget withCpu(Duration other) {
        return new Budget(other, wall, excused);
    }

    public Budget excusing(Supplier<Duration> other) {
        return new Budget(cpu, wall, other);
    }
}
