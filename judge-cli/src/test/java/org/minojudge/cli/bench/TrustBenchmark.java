package org.minojudge.cli.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Checks the reported times and memory against programs whose needs are known. Parts: spin, memory, margin, scanner, flags. */
public final class TrustBenchmark {
    private static final int ROUNDS = 9;
    private static final int BACKLOG = 100;
    private static final int NUMBERS = 400_000;

    private final Workbench bench;
    private final Map<String, Server> servers;

    private TrustBenchmark(Workbench bench, Map<String, Server> servers) {
        this.bench = bench;
        this.servers = servers;
    }

    public static void main(String[] parts) throws Exception {
        try (Workbench bench = new Workbench(parts);
                Server pooled = new Server(bench.scratch, "");
                Server plain = new Server(bench.scratch, "", "--pool-memory", "0")) {
            TrustBenchmark trust =
                    new TrustBenchmark(bench, new TreeMap<>(Map.of("pool full", pooled, "no pool", plain)));
            trust.publish("roomy", 30, "", "done");
            bench.part("spin", trust::spin);
            bench.part("memory", () -> trust.memory(pooled));
            bench.part("margin", () -> trust.margin(pooled, "Spin.java", "", "done"));
            bench.part("scanner", () -> {
                String input = "123\n".repeat(NUMBERS);
                trust.margin(pooled, "Scan.java", input, "" + 123 * NUMBERS);
                trust.plainMargin("Scan.java", input);
            });
            bench.part("flags", () -> trust.flags(pooled));
        }
    }

    private void publish(String slug, double seconds, String input, String answer) throws Exception {
        Path problem = bench.problem(slug, seconds, 1, input, answer);
        for (Server server : servers.values()) {
            server.publish(slug, problem);
        }
    }

    private List<JsonNode> oneByOne(Server server, String slug, String source) throws Exception {
        List<JsonNode> judgements = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            awaitIdle();
            judgements.add(server.await(server.submit(slug, "java", source)));
        }
        return judgements;
    }

    private static List<JsonNode> allAtOnce(Server server, String slug, String source, int count) throws Exception {
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            ids.add(server.submit(slug, "java", source));
        }
        List<JsonNode> judgements = new ArrayList<>();
        for (String id : ids) {
            judgements.add(server.await(id));
        }
        return judgements;
    }

    private static Samples times(List<JsonNode> judgements) {
        Samples samples = new Samples();
        judgements.forEach(judgement -> samples.add(judgement.get("time_ms").asDouble()));
        return samples;
    }

    private static String accepted(List<JsonNode> judgements) {
        long count = judgements.stream()
                .filter(judgement -> judgement.get("verdict").asString().equals("AC"))
                .count();
        return count + " of " + judgements.size() + " accepted, " + times(judgements);
    }

    private void spin() throws Exception {
        String source = Workbench.program("Spin.java");
        for (Map.Entry<String, Server> server : servers.entrySet()) {
            System.out.printf(
                    "500 ms of spinning, %s: idle %s; backlog %s%n",
                    server.getKey(),
                    accepted(oneByOne(server.getValue(), "roomy", source)),
                    accepted(allAtOnce(server.getValue(), "roomy", source, 20)));
        }
    }

    private void memory(Server server) throws Exception {
        for (String name : List.of("Touch.java", "touch.c")) {
            String language = name.endsWith(".c") ? "c" : "java";
            double[] peak = new double[2];
            for (int i = 0; i < peak.length; i++) {
                String source = Workbench.program(name).replace("MEBIBYTES", "" + 200 * i);
                peak[i] = server.expect("AC", server.submit("roomy", language, source))
                                .get("memory_kb")
                                .asDouble()
                        / 1024;
            }
            System.out.printf(
                    "%s: %.1f MiB when it touches 200, %.1f when none: %+.1f%% off%n",
                    name, peak[1], peak[0], 100 * (peak[1] / (200 + peak[0]) - 1));
        }
    }

    /** What a solution needs is its median time on the idle server; the limits are set from that. */
    private void margin(Server pooled, String name, String input, String answer) throws Exception {
        String source = Workbench.program(name);
        String stem = name.replace(".java", "").toLowerCase(Locale.ROOT);
        publish(stem, 30, input, answer);
        double need = times(oneByOne(pooled, stem, source)).median();
        System.out.printf("%s needs %.0f ms.%n", name, need);
        for (int percent : List.of(70, 130)) {
            String slug = stem + "-" + percent;
            publish(slug, need / percent / 10, input, answer);
            for (Map.Entry<String, Server> server : servers.entrySet()) {
                System.out.printf(
                        "Needing %d%% of the limit, %s: idle %s; backlog %s%n",
                        percent,
                        server.getKey(),
                        accepted(oneByOne(server.getValue(), slug, source)),
                        accepted(allAtOnce(server.getValue(), slug, source, BACKLOG)));
            }
        }
    }

    /** The same test with no judge at all, which shows what the machine's own speed does to a time. No judge can take that out. */
    private void plainMargin(String name, String input) throws Exception {
        Path folder = Files.createTempDirectory(bench.scratch, "classes");
        List<String> timed =
                new ArrayList<>(List.of("bash", "-c", "TIMEFORMAT='%U %S'; { time \"$@\" >/dev/null; } 2>&1", "-"));
        timed.addAll(Baseline.compile(Workbench.FILES.resolve(name), folder));
        Path file = Files.writeString(folder.resolve("input"), input);
        Callable<Double> run = () -> 1000
                * Stream.of(Baseline.run(timed, file).strip().split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .sum();
        Samples idle = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            awaitIdle();
            idle.add(run.call());
        }
        Samples busy = new Samples();
        int within = 0;
        ExecutorService processors =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            for (Future<Double> cpu : processors.invokeAll(Collections.nCopies(BACKLOG, run))) {
                busy.add(cpu.get());
                within += cpu.get() <= idle.median() / 1.3 ? 1 : 0;
            }
        } finally {
            processors.shutdownNow();
        }
        System.out.printf(
                "With no judge, %s in plain JVMs: idle %s; backlog %s. Needing 130%%, %d of %d keep the limit.%n",
                name, idle, busy, within, BACKLOG);
    }

    private void awaitIdle() throws InterruptedException {
        for (Server each : servers.values()) {
            each.awaitIdle();
        }
    }

    /** Compares wall time; the baseline's includes the start of its JVM, which is small beside these runs. */
    private void flags(Server server) throws Exception {
        for (String name : List.of("Compute.java", "Recurse.java")) {
            List<String> plain = Baseline.compile(
                    Workbench.FILES.resolve(name), Files.createTempDirectory(bench.scratch, "classes"));
            List<String> sameHeap = plain.stream()
                    .map(word -> word.replaceFirst("^(-Xm[sx]).*", "$1640m"))
                    .collect(Collectors.toCollection(ArrayList::new));
            sameHeap.add(1, "-Xmn128m");
            Samples roomy = new Samples();
            Samples ours = new Samples();
            Samples theirs = new Samples();
            for (int round = 0; round < 21; round++) {
                server.awaitIdle();
                theirs.add(Samples.millis(() -> Baseline.run(plain, null)));
                roomy.add(Samples.millis(() -> Baseline.run(sameHeap, null)));
                double before = running(server);
                server.expect("AC", server.submit("roomy", "java", Workbench.program(name)));
                ours.add(running(server) - before);
            }
            System.out.printf(
                    "%s runs for %s, against %s with the baseline's flags: %.2f times as long; and %s with those and the judge's heap: %.2f%n",
                    name, ours, theirs, ours.median() / theirs.median(), roomy, ours.median() / roomy.median());
        }
    }

    private static double running(Server server) throws Exception {
        return 1000 * server.metrics().get("judge_stage_seconds_total{stage=\"running\"}");
    }
}
