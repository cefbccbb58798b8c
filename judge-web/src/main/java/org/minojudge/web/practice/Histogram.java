package org.minojudge.web.practice;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How the solvers' best times are spread, in bands that widen as times grow.
 *
 * @param bars from the fastest band that has anyone to the slowest; empty when nobody has solved the problem
 * @param ownTime the milliseconds that are marked, or null
 */
public record Histogram(List<Bar> bars, @Nullable Long ownTime) {
    /** Where each band starts. The number of a band is stored, so these never change. */
    private static final long[] STARTS = {
        0, 5, 10, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1_000, 1_500, 2_000, 3_000, 5_000, 10_000
    };

    /** The last band has no {@code toMs}. */
    public record Bar(long fromMs, @Nullable Long toMs, long solvers, boolean own) {}

    static int bandOf(long milliseconds) {
        int found = Arrays.binarySearch(STARTS, milliseconds);
        return found >= 0 ? found : -found - 2;
    }

    static Histogram of(Map<Integer, Long> solversByBand, @Nullable Long ownTime) {
        if (solversByBand.isEmpty()) {
            return new Histogram(List.of(), null);
        }
        int own = ownTime == null ? -1 : bandOf(ownTime);
        TreeSet<Integer> shown = new TreeSet<>(solversByBand.keySet());
        if (ownTime != null) {
            shown.add(own);
        }
        List<Bar> bars = IntStream.rangeClosed(shown.first(), shown.last())
                .mapToObj(band -> new Bar(
                        STARTS[band],
                        band + 1 < STARTS.length ? STARTS[band + 1] - 1 : null,
                        solversByBand.getOrDefault(band, 0L),
                        band == own))
                .toList();
        return new Histogram(bars, ownTime);
    }

    public long tallest() {
        return bars.stream().mapToLong(Bar::solvers).max().orElse(1);
    }

    /** The share of solvers who are in a slower band than the marked time. */
    public double slowerShare() {
        long slower = bars.stream()
                .filter(bar -> ownTime != null && bar.fromMs() > ownTime)
                .mapToLong(Bar::solvers)
                .sum();
        return (double) slower
                / Math.max(1, bars.stream().mapToLong(Bar::solvers).sum());
    }
}
