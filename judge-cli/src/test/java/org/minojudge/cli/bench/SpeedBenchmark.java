package org.minojudge.cli.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Times a real server from the request to the final verdict, in turns with the baseline. Arguments name the parts to
 * run: idle, early, backlog, cpp, tiny, oneshot, scale.
 */
public final class SpeedBenchmark {
    private static final int ROUNDS = Integer.getInteger("rounds", 5);
    private static final int BACKLOG = 40;
    private static final String SLUG = "bench";
    private static final Path PROBLEM = Workbench.FILES.resolve("tetromino");
    private static final Path BUFFERED = PROBLEM.resolve("submissions/accepted/Buffered.java");
    private static final Path BEGINNER = PROBLEM.resolve("submissions/accepted/Beginner.java");

    private final Workbench bench;
    private final Server server;

    private SpeedBenchmark(Workbench bench, Server server) {
        this.bench = bench;
        this.server = server;
    }

    public static void main(String[] parts) throws Exception {
        try (Workbench bench = new Workbench(parts)) {
            try (Server server = new Server(bench.scratch, "")) {
                new SpeedBenchmark(bench, server).run();
            }
            bench.part("oneshot", () -> oneShot(bench));
            bench.part("scale", () -> scale(bench));
        }
    }

    private void run() throws Exception {
        server.publish(SLUG, PROBLEM);
        server.awaitIdle();
        System.out.printf(
                "Ready %.0f ms after a first start; idle with its pool, %d MiB.%n",
                server.millisToReady, server.residentMebibytes());
        bench.part("idle", () -> {
            accepted("java", BUFFERED);
            accepted("java", BEGINNER);
        });
        bench.part("early", () -> {
            Samples.Action compile =
                    () -> Baseline.compile(BUFFERED, Files.createTempDirectory(bench.scratch, "classes"));
            String source = Files.readString(BUFFERED);
            inTurns(
                    "Wrong on the first test",
                    "java",
                    source.replace("println(best)", "println(-best)"),
                    "WA",
                    compile);
            inTurns("Compile error", "java", source.replace("println(best)", "println(beast)"), "CE", compile);
        });
        bench.part("backlog", this::backlog);
        bench.part("cpp", () -> accepted("cpp", Workbench.FILES.resolve("tetromino.cpp")));
        bench.part("tiny", this::tinyTests);
    }

    private void accepted(String language, Path source) throws Exception {
        inTurns(
                source.getFileName().toString(),
                language,
                Files.readString(source),
                "AC",
                () -> Baseline.judge(PROBLEM, source, bench.scratch));
    }

    private void inTurns(String title, String language, String source, String verdict, Samples.Action baseline)
            throws Exception {
        Samples ours = new Samples();
        Samples theirs = new Samples();
        Map<String, Samples> stages = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            server.awaitIdle();
            theirs.add(Samples.millis(baseline));
            Map<String, Double> before = server.metrics();
            long start = System.nanoTime();
            String id = server.submit(SLUG, language, source);
            double storing = (System.nanoTime() - start) / 1e6;
            server.expect(verdict, id);
            double total = (System.nanoTime() - start) / 1e6;
            ours.add(total);
            stages(before, server.metrics(), storing, total)
                    .forEach((stage, millis) ->
                            stages.computeIfAbsent(stage, key -> new Samples()).add(millis));
        }
        report(title, ours, theirs);
        System.out.println(stages.entrySet().stream()
                .map(stage -> String.format(
                        "%s %.0f", stage.getKey(), stage.getValue().median()))
                .collect(
                        Collectors.joining(", ", "    ", " (hand-over to checking are sums over tests side by side)")));
    }

    private static Map<String, Double> stages(
            Map<String, Double> before, Map<String, Double> after, double storing, double total) {
        ToDoubleFunction<String> spent = name -> 1000 * (after.get(name) - before.getOrDefault(name, 0.0));
        ToDoubleFunction<String> stage =
                name -> spent.applyAsDouble("judge_stage_seconds_total{stage=\"" + name + "\"}");
        double waiting = spent.applyAsDouble("judge_queue_wait_seconds_sum{kind=\"judge\",urgency=\"practice\"}");
        Map<String, Double> stages = new LinkedHashMap<>();
        stages.put("storing", storing);
        stages.put("waiting", waiting);
        for (String name : List.of("compiling", "hand_over", "running", "checking")) {
            stages.put(name.replace('_', '-'), stage.applyAsDouble(name));
        }
        stages.put("telling", Math.max(0, total - storing - waiting - stage.applyAsDouble("grading")));
        return stages;
    }

    private static void report(String title, Samples ours, Samples baseline) {
        System.out.printf(
                "%s: %s against %s: %.2f times as fast%n", title, ours, baseline, baseline.median() / ours.median());
    }

    private void backlog() throws Exception {
        Samples ours = new Samples();
        Samples theirs = new Samples();
        String source = Files.readString(BUFFERED);
        ExecutorService two = Executors.newFixedThreadPool(2);
        Callable<Double> baseline = () -> Samples.millis(() -> Baseline.judge(PROBLEM, BUFFERED, bench.scratch));
        for (int round = 0; round < 2; round++) {
            server.awaitIdle();
            theirs.add(Samples.millis(() -> {
                        for (Future<Double> each : two.invokeAll(Collections.nCopies(BACKLOG / 4, baseline))) {
                            each.get();
                        }
                    })
                    / (BACKLOG / 4.0));
            ours.add(Samples.millis(() -> {
                        List<String> ids = new ArrayList<>();
                        for (int i = 0; i < BACKLOG; i++) {
                            ids.add(server.submit(SLUG, "java", source));
                        }
                        for (String id : ids) {
                            server.expect("AC", id);
                        }
                    })
                    / BACKLOG);
        }
        two.shutdown();
        report("Each of a backlog of " + BACKLOG + ", against two baselines at once", ours, theirs);
    }

    /** The cost of one more test is the difference between two problems, times the slots that worked on it. */
    private void tinyTests() throws Exception {
        int count = 200;
        server.publish("one", bench.problem("one", 1, 1, "a\n", "2\n"));
        server.publish("many", bench.problem("many", 1, count + 1, "a\n", "2\n"));
        String source = Workbench.program("count.c");
        int slots = Runtime.getRuntime().availableProcessors();
        String bare = "for i in $(seq " + count
                + "); do bwrap --unshare-all --die-with-parent --ro-bind / / --proc /proc --dev /dev true || exit; done";
        Samples ours = new Samples();
        Samples theirs = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            server.awaitIdle();
            theirs.add(Samples.millis(() -> Baseline.run(List.of("sh", "-c", bare), null)) / count);
            double one = Samples.millis(() -> server.expect("AC", server.submit("one", "c", source)));
            double many = Samples.millis(() -> server.expect("AC", server.submit("many", "c", source)));
            ours.add((many - one) * slots / count);
        }
        System.out.printf(
                "A tiny C test holds a slot for %s, against %s for bare bubblewrap: %.2f times the cost%n",
                ours, theirs, ours.median() / theirs.median());
    }

    private static void oneShot(Workbench bench) throws Exception {
        Samples ours = new Samples();
        Samples theirs = new Samples();
        List<String> grade =
                List.of(Server.ROOT.resolve("judge").toString(), "grade", PROBLEM.toString(), BUFFERED.toString());
        for (int round = 0; round < ROUNDS; round++) {
            theirs.add(Samples.millis(() -> Baseline.judge(PROBLEM, BUFFERED, bench.scratch)));
            ours.add(Samples.millis(() -> Baseline.run(grade, null)));
        }
        report("./judge grade of Buffered.java", ours, theirs);
    }

    /** Both sizes run under one small heap, which a need that grew with the data would burst. */
    private static void scale(Workbench bench) throws Exception {
        try (Server server = new Server(bench.scratch, "-Xmx96m")) {
            Samples few = scaled(bench, server, 200, 2);
            Samples many = scaled(bench, server, 2000, 2);
            System.out.printf("200 tests %s, 2,000 tests %s: %.1f times%n", few, many, many.median() / few.median());
            Samples small = scaled(bench, server, 4, 10_000_000);
            Samples large = scaled(bench, server, 4, 100_000_000);
            System.out.printf(
                    "4 tests of 10 MB %s, of 100 MB %s: %.1f times; all with a 96 MiB heap%n",
                    small, large, large.median() / small.median());
        }
    }

    private static Samples scaled(Workbench bench, Server server, int tests, int bytes) throws Exception {
        String slug = "scale-" + tests + "-" + bytes;
        server.publish(slug, bench.problem(slug, 5, tests, "a\n".repeat(bytes / 2), bytes + "\n"));
        Samples samples = new Samples();
        for (int round = 0; round < 3; round++) {
            server.awaitIdle();
            samples.add(
                    Samples.millis(() -> server.expect("AC", server.submit(slug, "c", Workbench.program("count.c")))));
        }
        return samples;
    }
}
