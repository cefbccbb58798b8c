package org.minojudge.cli.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * How much faster a rejudge and a verification are when they reuse results, each against a full one in the same run.
 *
 * <p>Arguments: the parts ({@code rejudge}, {@code verify}), and properties: {@code -Dsubmissions=200}, {@code -Dtests=20},
 * {@code -Dapply=false} and {@code -Dpackage=FOLDER}.
 */
public final class ReuseBenchmark {
    private static final Path TETROMINO = Server.ROOT.resolve("problems/tetromino");
    private static final String SLUG = "reuse";

    private ReuseBenchmark() {}

    public static void main(String[] args) throws Exception {
        try (Workbench bench = new Workbench(args)) {
            bench.part(
                    "rejudge",
                    () -> rejudge(bench, Integer.getInteger("submissions", 200), Integer.getInteger("tests", 20)));
            bench.part("verify", () -> verify(bench, Path.of(System.getProperty("package", TETROMINO.toString()))));
        }
    }

    /** Every submission is right, so that each passes through all tests. */
    private static void rejudge(Workbench bench, int submissions, int tests) throws Exception {
        Path problem = bench.scratch.resolve(SLUG);
        Path secret = Files.createDirectories(problem.resolve("data/secret"));
        PathUtils.copyDirectory(TETROMINO.resolve("statement"), Files.createDirectory(problem.resolve("statement")));
        Files.copy(TETROMINO.resolve("problem.yaml"), problem.resolve("problem.yaml"));
        List<Path> inputs = inputs(SpeedBenchmark.PROBLEM.resolve("data/secret"));
        for (int number = 0; number < tests; number++) {
            // From the largest down.
            copyTest(
                    inputs.get(Math.floorMod(-1 - number, inputs.size())),
                    secret.resolve("%03d.in".formatted(tests - number)));
        }
        try (Server server = new Server(bench.scratch, "")) {
            server.publish(SLUG, problem);
            List<String> ids = new ArrayList<>();
            for (int count = 0; count < submissions; count++) {
                ids.add(server.submit(SLUG, "java", Files.readString(SpeedBenchmark.BUFFERED)));
            }
            for (String id : ids) {
                server.expect("AC", id);
            }
            System.out.printf("%d Java submissions, judged on %d tests.%n", submissions, tests);

            copyTest(inputs.get(0), secret.resolve("added.in"));
            server.publish(SLUG, problem);
            double added = timeRejudge(server, "One small test added", false);

            Files.writeString(problem.resolve("problem.yaml"), "type: scoring\n", StandardOpenOption.APPEND);
            server.publish(SLUG, problem);
            double scoring = timeRejudge(server, "Only the scoring changed", false);

            double full = timeRejudge(server, "A full run", true);
            ratio("After one test is added", full / added, 8);
            ratio("After only the scoring changes", full / scoring, 50);
        }
    }

    private static double timeRejudge(Server server, String what, boolean full) throws Exception {
        server.awaitIdle();
        long start = System.nanoTime();
        JsonNode rejudge = server.rejudge(SLUG, full, Boolean.getBoolean("apply"));
        double millis = (System.nanoTime() - start) / 1e6;
        if (rejudge.get("failed").asInt() > 0) {
            throw new IllegalStateException("There were judge errors: " + rejudge);
        }
        System.out.printf(
                Locale.ROOT,
                "%s: %.0f ms, with %s tests run, %s reused and %s results changed%n",
                what,
                millis,
                rejudge.get("tests_run"),
                rejudge.get("tests_reused"),
                rejudge.get("changed"));
        return millis;
    }

    /** The edit gives the smallest hidden test the files of the next, which keeps any package valid. */
    private static void verify(Workbench bench, Path original) throws Exception {
        Path problem = Files.createDirectories(
                bench.scratch.resolve("verified").resolve(original.toRealPath().getFileName()));
        PathUtils.copyDirectory(original.toRealPath(), problem, StandardCopyOption.COPY_ATTRIBUTES);
        // An installation's first `verify` also makes a class archive, which is no part of the comparison.
        timeVerify(bench, "Not counted", problem);
        double first = timeVerify(bench, "The first time", problem, "--full");
        List<Path> inputs = inputs(problem.resolve("data/secret"));
        copyTest(inputs.get(1), inputs.get(0));
        double again = timeVerify(bench, "After an edit of " + problem.relativize(inputs.get(0)), problem);
        ratio("Verifying " + original.getFileName() + " again", first / again, 10);
    }

    private static double timeVerify(Workbench bench, String what, Path problem, String... options) throws Exception {
        List<String> command = new ArrayList<>(List.of(Server.JUDGE, "verify", "--json", problem.toString()));
        command.addAll(List.of(options));
        Path output = bench.scratch.resolve("report.json");
        Path log = bench.scratch.resolve("verify.log");
        long start = System.nanoTime();
        int status = new ProcessBuilder(command)
                .redirectOutput(output.toFile())
                .redirectError(log.toFile())
                .start()
                .waitFor();
        double millis = (System.nanoTime() - start) / 1e6;
        if (status > 1) {
            throw new IllegalStateException(Files.readString(log));
        }
        JsonNode solutions = JsonMapper.shared().readTree(output).get(0).get("solutions");
        long results = solutions.findValues("cells").stream()
                .flatMap(JsonNode::valueStream)
                .filter(cell -> cell.hasNonNull("verdict"))
                .count();
        System.out.printf(
                Locale.ROOT,
                "%s: %.0f ms, with %d of %d results reused. It %s.%n",
                what,
                millis,
                solutions.findValues("reused").size(),
                results,
                status == 0 ? "passed" : "failed");
        return millis;
    }

    /** The smallest first. */
    private static List<Path> inputs(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".in"))
                    .sorted(Comparator.comparingLong(
                                    (Path file) -> file.toFile().length())
                            .thenComparing(Path::toString))
                    .toList();
        }
    }

    private static void copyTest(Path input, Path target) throws IOException {
        Files.copy(input, target, StandardCopyOption.REPLACE_EXISTING);
        if (Files.exists(answerOf(input))) {
            Files.copy(answerOf(input), answerOf(target), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static Path answerOf(Path input) {
        return Path.of(input.toString().replaceFirst("in$", "ans"));
    }

    private static void ratio(String what, double times, int target) {
        System.out.printf(
                Locale.ROOT, "%s: %.1f times as fast as a full run (the target is %d)%n", what, times, target);
    }
}
