package org.minojudge.web.worker;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A process that judges, or did within the last day.
 *
 * @param token the name of its token; null for a server's own slots
 * @param speedMs the CPU time of the speed check, or null until there is one
 */
public record Machine(
        String holder,
        @Nullable String token,
        Presence presence,
        State state,
        @Nullable Long speedMs,
        boolean speedWanted,
        Instant seenAt) {

    public enum State {
        ONLINE,
        /** It has missed its reports without saying that it stops. */
        SILENT,
        STOPPED
    }

    public boolean isOnline() {
        return state == State.ONLINE;
    }
}
