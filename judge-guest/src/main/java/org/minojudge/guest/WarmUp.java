package org.minojudge.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Library code that is slow on first use, run once before the clock starts. A waiting JVM runs all of these, and one
 * started on demand those that the program mentions, so a program's time is the same in either.
 */
public enum WarmUp {
    BASICS(""),
    SCANNER("Scanner"),
    FORMAT("printf", "format"),
    LAMBDAS("LambdaMetafactory", "Comparator", " -> ", "::"),
    STREAMS("java/util/stream/", ".stream(");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> signs;

    WarmUp(String... signs) {
        this.signs = List.of(signs);
    }

    /** Takes source text, or class files read as ISO 8859-1, in which the names that they use stand as plain text. */
    public static List<WarmUp> wantedBy(String program) {
        return Stream.of(values())
                .filter(warmUp -> warmUp.signs.stream().anyMatch(program::contains))
                .toList();
    }

    public static List<String> names(List<WarmUp> warmUps) {
        return warmUps.stream().map(WarmUp::name).toList();
    }

    /** Returns something of each result, so that no work is plainly unused. */
    int run() throws IOException {
        // No switch, which would load one more class.
        if (this == BASICS) {
            return basics();
        }
        if (this == SCANNER) {
            return scanner();
        }
        if (this == FORMAT) {
            return String.format("%d %s %5.2f %c%n", 1L, "a", 0.5, 'b').length();
        }
        return this == LAMBDAS ? lambdas() : streams();
    }

    private static int basics() throws IOException {
        BufferedReader in =
                new BufferedReader(new InputStreamReader(new ByteArrayInputStream(Wire.bytes("1 2\n")), UTF_8));
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        new PrintStream(sink, true, UTF_8).println(Integer.parseInt(new StringTokenizer(in.readLine()).nextToken()));
        return sink.size();
    }

    private static int scanner() {
        try (java.util.Scanner in =
                new java.util.Scanner(new ByteArrayInputStream(Wire.bytes("1 -2 0.5 a\nb\n")), UTF_8)) {
            return in.nextInt()
                    + (int) in.nextLong()
                    + (int) in.nextDouble()
                    + in.next().length()
                    + in.nextLine().length();
        }
    }

    private static int lambdas() {
        int offset = Runtime.version().feature();
        List<int[]> pairs = new ArrayList<>(List.of(new int[] {2, 1}, new int[] {1, 2}));
        pairs.sort((a, b) -> Integer.compare(a[0], b[0]));
        pairs.sort(Comparator.<int[]>comparingInt(pair -> pair[1] + offset).thenComparing(pair -> pair[0]));
        Map<String, Integer> counts = new HashMap<>();
        return counts.merge("a", 1, Integer::sum) + counts.computeIfAbsent("b", key -> key.length() + pairs.size());
    }

    private static int streams() {
        int[] numbers = Arrays.stream("3 1 2".split(" ", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
        String[] words = IntStream.range(0, numbers.length)
                .filter(i -> numbers[i] > 1)
                .mapToObj(Integer::toString)
                .toArray(String[]::new);
        List<String> sorted =
                Arrays.stream(words).map(word -> word.repeat(2)).sorted().collect(Collectors.toList());
        return sorted.stream().collect(Collectors.joining(" ")).length()
                + sorted.stream().mapToInt(String::length).max().orElse(0)
                + Arrays.stream(numbers).sum();
    }
}
