package org.minojudge.cli.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Repeated measurements of one thing. */
final class Samples {
    private final List<Double> values = new ArrayList<>();

    interface Action {
        void run() throws Exception;
    }

    static double millis(Action action) throws Exception {
        long start = System.nanoTime();
        action.run();
        return (System.nanoTime() - start) / 1e6;
    }

    void add(double value) {
        values.add(value);
        Collections.sort(values);
    }

    double median() {
        return (values.get((values.size() - 1) / 2) + values.get(values.size() / 2)) / 2;
    }

    /** The median, with the least and the greatest. */
    @Override
    public String toString() {
        String number = median() < 20 ? "%.1f" : "%.0f";
        return String.format(
                Locale.ROOT,
                number + " (" + number + " to " + number + ")",
                median(),
                values.get(0),
                values.get(values.size() - 1));
    }
}
