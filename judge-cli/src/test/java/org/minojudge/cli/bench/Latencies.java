package org.minojudge.cli.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** How long each of many calls took, noted from any thread. */
final class Latencies {
    private final List<Double> millis = new ArrayList<>();

    synchronized void add(long startNanos, long endNanos) {
        millis.add((endNanos - startNanos) / 1e6);
    }

    synchronized int count() {
        return millis.size();
    }

    @Override
    public synchronized String toString() {
        if (millis.isEmpty()) {
            return "none";
        }
        Collections.sort(millis);
        return String.format(
                Locale.ROOT,
                "median %.1f ms, 95%% %.1f, 99%% %.1f, slowest %.1f",
                percentile(50),
                percentile(95),
                percentile(99),
                percentile(100));
    }

    private double percentile(int percent) {
        return millis.get((millis.size() - 1) * percent / 100);
    }
}
