package org.minojudge.core.coaching.diagnosis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.minojudge.core.grading.Inspection;
import org.minojudge.core.language.OwnFiles;
import org.minojudge.core.language.OwnFiles.Place;
import org.minojudge.core.language.Probes;

/**
 * What a probe wrote during one run. The program could have written it too, so all but lines of its own source is
 * dropped, and every count is bounded.
 *
 * @param samples in the order in which they were taken
 */
record Profile(List<Sample> samples, List<Mark> marks) {
    private static final int MOST_SAMPLES = 10_000;
    private static final int MOST_FRAMES = 300;
    private static final int MOST_ADDRESSES = 5000;
    private static final int LONGEST_LINE = 500;
    private static final int LONGEST_CALLS = 3000;
    private static final Pattern FRAME = Pattern.compile(" {2}File \"([^\"]*+)\", line (\\d{1,9}) in (.*)");
    private static final Pattern ADDRESS = Pattern.compile(" {2}At (\\p{XDigit}{1,15})\\b");
    private static final Pattern HEADING = Pattern.compile("(Stack|Asleep|Allocation|Uses)\\b ?(.*)");
    private static final Pattern HOLDS = Pattern.compile("Holds (\\d{1,15})");
    private static final Pattern SOURCE_LINE = Pattern.compile("(.*):(\\d{1,9})\\b.*");
    /** How Python's faulthandler writes a letter that is not ASCII. */
    private static final Pattern ESCAPE = Pattern.compile("\\\\(x\\p{XDigit}{2}|u\\p{XDigit}{4})");

    private static final String FAULTHANDLER_REMARK = "(most recent call first):";
    private static final int FAULTHANDLER_MOST_FRAMES = 100;
    private static final Set<String> PYTHON_OUTERMOST = Set.of("<module>", "_bootstrap");

    enum State {
        RUNNING,
        ASLEEP,
        ALLOCATING
    }

    /**
     * One stack.
     *
     * @param places the learner's frames, the innermost first; never empty
     * @param calls the library's functions that the first of them is in, the innermost first
     */
    record Sample(State state, List<Place> places, String calls) {
        Place place() {
            return places.get(0);
        }

        /** The start of the line: a pattern can take long on a very long one. */
        String code() {
            return place().code().substring(0, Math.min(place().code().length(), LONGEST_LINE));
        }

        boolean shows(Probes.Idiom idiom) {
            return (idiom.call() == null || idiom.call().matcher(calls).find())
                    && (idiom.line() == null || idiom.line().matcher(code()).find());
        }
    }

    /** The program held this much once so many samples had been taken. */
    record Mark(int samples, long bytes) {}

    private record Frame(Optional<Place> place, String function) {}

    List<Sample> in(State state) {
        return samples.stream().filter(sample -> sample.state() == state).toList();
    }

    static Profile of(Inspection inspection, String text) throws InterruptedException {
        String addresses = ADDRESS.matcher(text)
                .results()
                .map(found -> found.group(1) + "\n")
                .distinct()
                .limit(MOST_ADDRESSES)
                .collect(Collectors.joining());
        return parse(
                text,
                addresses.isEmpty() ? "" : inspection.read(inspection.probes().addresses(), addresses),
                inspection.ownFiles());
    }

    /** Takes what addr2line says of the text's addresses. */
    static Profile parse(String text, String resolved, OwnFiles own) {
        Reader reader = new Reader(own, framesByAddress(resolved, own));
        text.lines().filter(line -> line.length() <= LONGEST_LINE).forEach(reader::read);
        return reader.finish();
    }

    /** An address is followed by two lines for each function that is inlined there: its name, and its place. */
    private static Map<Long, List<Frame>> framesByAddress(String resolved, OwnFiles own) {
        Map<Long, List<Frame>> byAddress = new HashMap<>();
        List<Frame> frames = new ArrayList<>();
        List<String> lines = resolved.lines().toList();
        for (int i = 0; i + 1 < lines.size(); i++) {
            String line = lines.get(i);
            if (line.matches("0x\\p{XDigit}{1,16}")) {
                frames = new ArrayList<>();
                byAddress.put(Long.parseUnsignedLong(line.substring(2), 16), frames);
            } else {
                Matcher place = SOURCE_LINE.matcher(lines.get(++i));
                frames.add(new Frame(
                        place.matches()
                                ? own.find(place.group(1), Integer.parseInt(place.group(2)), "")
                                : Optional.empty(),
                        line));
            }
        }
        return byAddress;
    }

    private static final class Reader {
        private final OwnFiles own;
        private final Map<Long, List<Frame>> byAddress;
        private final List<Sample> samples = new ArrayList<>();
        private final List<Mark> marks = new ArrayList<>();
        private final Map<Place, String> uses = new HashMap<>();
        private final List<Frame> frames = new ArrayList<>();
        private String heading = "";
        private String remark = "";

        Reader(OwnFiles own, Map<Long, List<Frame>> byAddress) {
            this.own = own;
            this.byAddress = byAddress;
        }

        void read(String line) {
            Matcher found = FRAME.matcher(line);
            if (found.matches()) {
                String file = ESCAPE.matcher(found.group(1)).replaceAll(Reader::unescape);
                add(List.of(
                        new Frame(own.find(file, Integer.parseInt(found.group(2)), found.group(3)), found.group(3))));
            } else if (found.usePattern(ADDRESS).matches()) {
                add(byAddress.getOrDefault(Long.parseLong(found.group(1), 16), List.of()));
            } else if (found.usePattern(HEADING).matches()) {
                endSample();
                heading = found.group(1);
                remark = found.group(2);
            } else if (found.usePattern(HOLDS).matches() && marks.size() < MOST_SAMPLES) {
                endSample();
                marks.add(new Mark(samples.size(), Long.parseLong(found.group(1))));
            }
        }

        private static String unescape(MatchResult escape) {
            return Matcher.quoteReplacement(
                    Character.toString(Integer.parseInt(escape.group(1).substring(1), 16)));
        }

        private void add(List<Frame> more) {
            frames.addAll(more.subList(0, Math.min(more.size(), MOST_FRAMES - frames.size())));
        }

        private void endSample() {
            List<Place> places =
                    frames.stream().flatMap(frame -> frame.place().stream()).toList();
            if (!places.isEmpty() && heading.equals("Uses")) {
                uses.merge(places.get(0), remark, (before, more) -> bounded(before + " " + more));
            } else if (!places.isEmpty() && !heading.isEmpty() && !isTorn() && samples.size() < MOST_SAMPLES) {
                State state = heading.equals("Stack")
                        ? State.RUNNING
                        : heading.equals("Asleep") ? State.ASLEEP : State.ALLOCATING;
                String calls = frames.stream()
                        .takeWhile(frame -> frame.place().isEmpty())
                        .map(Frame::function)
                        .collect(Collectors.joining(" "));
                samples.add(new Sample(state, places, bounded(calls)));
            }
            heading = "";
            frames.clear();
        }

        /**
         * Python's faulthandler writes a stack piece by piece, so another thread's line or the run's end can cut off the
         * outer frames. What is left would seem to lie outside the loop that called it.
         */
        private boolean isTorn() {
            return remark.equals(FAULTHANDLER_REMARK)
                    && frames.size() < FAULTHANDLER_MOST_FRAMES
                    && frames.stream().map(Frame::function).noneMatch(PYTHON_OUTERMOST::contains);
        }

        /** The outer calls say the most. */
        private static String bounded(String calls) {
            return calls.substring(Math.max(0, calls.length() - LONGEST_CALLS));
        }

        Profile finish() {
            endSample();
            samples.replaceAll(sample -> uses.containsKey(sample.place())
                    ? new Sample(sample.state(), sample.places(), sample.calls() + " " + uses.get(sample.place()))
                    : sample);
            return new Profile(List.copyOf(samples), List.copyOf(marks));
        }
    }
}
