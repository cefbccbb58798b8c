package org.minojudge.web.site;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicReference;

/** A clock that runs as the real one does, from wherever a test has put it. */
public final class TestClock extends Clock {
    private final AtomicReference<Duration> offset = new AtomicReference<>(Duration.ZERO);

    private volatile Instant stoppedAt;

    /** From now on, it moves only when it is told to. */
    public void stop() {
        stoppedAt = Instant.now();
    }

    private Instant real() {
        return stoppedAt == null ? Instant.now() : stoppedAt;
    }

    public void set(Instant now) {
        offset.set(Duration.between(real(), now));
    }

    public void advance(Duration by) {
        offset.updateAndGet(by::plus);
    }

    @Override
    public Instant instant() {
        return real().plus(offset.get());
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException("The site keeps time in UTC.");
    }
}
