package org.minojudge.web.jury.similarity;

import de.jplag.GreedyStringTiling;
import de.jplag.JPlagComparison;
import de.jplag.Language;
import de.jplag.SharedTokenType;
import de.jplag.Submission;
import de.jplag.Token;
import de.jplag.options.JPlagOptions;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * The program that {@link ComparerProcess} starts, and the only class that uses JPlag. It compares the files in each
 * folder with one another. It drives JPlag's parsers and matcher itself: {@code JPlag.run} keeps every pair in memory,
 * and lets one source that overflows a parser's stack end the whole report.
 */
final class Comparer {
    private static final int MAX_TOKENS = 5_000;
    private static final int PAIRS_PER_FOLDER = 50;
    private static final double LEAST_SIMILARITY = 0.3;
    private static final Duration PARSE_TIME = Duration.ofSeconds(20);

    private final List<Findings.Pair> pairs = new ArrayList<>();
    private final List<Findings.Skipped> skipped = new ArrayList<>();
    private int compared;

    private Comparer() {}

    /** Takes the folder of folders, and prints the findings as JSON. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        // The parsers quote the sources that they refuse, without bound. Only this program's own failure is told.
        PrintStream errors = System.err;
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> failure.printStackTrace(errors));
        PrintStream output = System.out;
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        System.setOut(System.err);
        Comparer comparer = new Comparer();
        for (Path folder : children(Path.of(arguments[0]))) {
            comparer.compare(children(folder));
        }
        comparer.pairs.sort(
                Comparator.comparingDouble(Findings.Pair::similarity).reversed());
        JsonMapper.shared().writeValue(output, new Findings(comparer.compared, comparer.pairs, comparer.skipped));
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> listed = Files.list(folder)) {
            return listed.sorted().toList();
        }
    }

    /** JPlag's Java parser turns annotation processing off, and goes no further than the syntax tree. */
    private static Language language(Path file) {
        String name = file.toString();
        return name.endsWith(".java")
                ? new de.jplag.java.Language()
                : name.endsWith(".py") ? new de.jplag.python3.Language() : new de.jplag.cpp.Language();
    }

    /** The language's own defaults. JPlag's short constructor would load its clustering, and a library for that. */
    private static JPlagOptions options(Language language) {
        return new JPlagOptions(
                language,
                null,
                Set.of(),
                Set.of(),
                null,
                null,
                null,
                null,
                JPlagOptions.DEFAULT_SIMILARITY_METRIC,
                0,
                PAIRS_PER_FOLDER,
                null,
                false);
    }

    private void compare(List<Path> files) throws InterruptedException {
        List<Submission> parsed = new ArrayList<>();
        for (Path file : files) {
            parse(file).ifPresent(parsed::add);
        }
        compared += parsed.size();
        GreedyStringTiling tiling = new GreedyStringTiling(options(language(files.get(0))));
        PriorityQueue<JPlagComparison> closest =
                new PriorityQueue<>(Comparator.comparingDouble(JPlagComparison::similarity)
                        .thenComparingInt(JPlagComparison::getNumberOfMatchedTokens));
        for (int first = 0; first < parsed.size(); first++) {
            for (int second = 0; second < first; second++) {
                JPlagComparison comparison = tiling.compare(parsed.get(second), parsed.get(first));
                if (comparison.similarity() >= LEAST_SIMILARITY) {
                    closest.add(comparison);
                }
                if (closest.size() > PAIRS_PER_FOLDER) {
                    closest.remove();
                }
            }
        }
        closest.stream().map(Comparer::pair).forEach(pairs::add);
    }

    private Optional<Submission> parse(Path path) throws InterruptedException {
        File file = path.toFile();
        String id = file.getName().substring(0, file.getName().indexOf('.'));
        Language language = language(path);
        FutureTask<List<Token>> parsing = new FutureTask<>(() -> language.parse(Set.of(file)));
        Thread thread = new Thread(parsing);
        thread.setDaemon(true);
        thread.start();
        Findings.Cause cause;
        try {
            List<Token> tokens = parsing.get(PARSE_TIME.toSeconds(), TimeUnit.SECONDS);
            if (tokens.size() > language.minimumTokenMatch() && tokens.size() <= MAX_TOKENS) {
                Submission submission = new Submission(id, file, true, List.of(file), language);
                submission.setTokenList(tokens);
                return Optional.of(submission);
            }
            cause = tokens.size() > MAX_TOKENS ? Findings.Cause.TOO_LARGE : Findings.Cause.TOO_SHORT;
        } catch (ExecutionException | TimeoutException failure) {
            cause = Findings.Cause.UNREADABLE;
        }
        skipped.add(new Findings.Skipped(Long.parseLong(id), cause));
        return Optional.empty();
    }

    private static Findings.Pair pair(JPlagComparison comparison) {
        Submission first = comparison.firstSubmission();
        Submission second = comparison.secondSubmission();
        List<Findings.Match> matches = comparison.matches().stream()
                .map(match -> new Findings.Match(
                        lines(first, match.startOfFirst(), match.length()),
                        lines(second, match.startOfSecond(), match.length())))
                .toList();
        return new Findings.Pair(
                Long.parseLong(first.getName()),
                Long.parseLong(second.getName()),
                comparison.similarity(),
                comparison.getNumberOfMatchedTokens(),
                matches);
    }

    private static Findings.Lines lines(Submission submission, int start, int length) {
        var range = submission.getTokenList().subList(start, start + length).stream()
                .filter(token -> token.getType() != SharedTokenType.FILE_END)
                .mapToInt(Token::getLine)
                .summaryStatistics();
        return new Findings.Lines(range.getMin(), range.getMax());
    }
}
