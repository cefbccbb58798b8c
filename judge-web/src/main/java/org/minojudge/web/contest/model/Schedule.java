package org.minojudge.web.contest.model;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * When a contest runs.
 *
 * @param freezeAfter from the start; null for a board that never freezes
 */
public record Schedule(
        Instant start, Duration length, @Nullable Duration freezeAfter) {
    /** For those without extra time. */
    public Instant end() {
        return start.plus(length);
    }

    public Optional<Instant> freezeTime() {
        return Optional.ofNullable(freezeAfter).map(start::plus);
    }
}
