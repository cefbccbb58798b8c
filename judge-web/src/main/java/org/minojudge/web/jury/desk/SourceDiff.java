package org.minojudge.web.jury.desk;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;

/** The lines that differ between two sources, each change with a few lines around it. */
public record SourceDiff(List<Line> lines, boolean tooLarge) {
    /** Comparing takes time by the square of this. */
    static final int MAX_LINES = 4_000;

    private static final int CONTEXT = 3;

    public enum Kind {
        SAME,
        REMOVED,
        ADDED,
        GAP
    }

    /** A number is zero where that source lacks the line. */
    public record Line(Kind kind, int before, int after, String text) {}

    static SourceDiff of(String earlier, String later) {
        List<String> before = earlier.lines().limit(MAX_LINES + 1).toList();
        List<String> after = later.lines().limit(MAX_LINES + 1).toList();
        if (Math.max(before.size(), after.size()) > MAX_LINES) {
            return new SourceDiff(List.of(), true);
        }
        List<Line> all = new ArrayList<>();
        int left = 0;
        int right = 0;
        int changeStart = 0;
        for (AbstractDelta<String> delta :
                DiffUtils.diff(before, after, new MyersDiffWithLinearSpace<>()).getDeltas()) {
            while (left < delta.getSource().getPosition()) {
                all.add(new Line(Kind.SAME, ++left, ++right, before.get(left - 1)));
                changeStart = all.size();
            }
            for (String text : delta.getSource().getLines()) {
                // Before the added lines of the same change, whichever the algorithm found first.
                all.add(changeStart++, new Line(Kind.REMOVED, ++left, 0, text));
            }
            for (String text : delta.getTarget().getLines()) {
                all.add(new Line(Kind.ADDED, 0, ++right, text));
            }
        }
        while (left < before.size()) {
            all.add(new Line(Kind.SAME, ++left, ++right, before.get(left - 1)));
        }
        return new SourceDiff(nearChanges(all), false);
    }

    private static List<Line> nearChanges(List<Line> all) {
        List<Line> shown = new ArrayList<>();
        int last = -1;
        for (int index = 0; index < all.size(); index++) {
            List<Line> around = all.subList(Math.max(0, index - CONTEXT), Math.min(all.size(), index + CONTEXT + 1));
            if (around.stream().anyMatch(line -> line.kind() != Kind.SAME)) {
                if (last >= 0 && last < index - 1) {
                    shown.add(new Line(Kind.GAP, 0, 0, "⋯"));
                }
                shown.add(all.get(index));
                last = index;
            }
        }
        return shown;
    }
}
