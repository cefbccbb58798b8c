package org.minojudge.core.coaching;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.minojudge.core.authoring.BundledPackages;
import org.minojudge.core.grading.Grader;
import org.minojudge.core.grading.SandboxGrader;
import org.minojudge.core.grading.TestSettings;
import org.minojudge.core.language.Source;
import org.minojudge.core.packages.ProblemPackage;
import org.minojudge.core.problem.ExampleSubmission;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.size.DataSize;
import org.minojudge.core.verdict.Verdict;

/**
 * Times the search for each known mistake and each missing shape of the bundled problems, from an empty bank and from a
 * prepared one. The arguments are problems, by default all four; {@code --warm} leaves out the slow cold runs, and
 * {@code --mistakes} the missing shapes.
 */
public final class CoachBenchmark {
    private static final Duration TARGET = Duration.ofSeconds(10);

    private final Coach coach;
    private final boolean cold;
    private final boolean shapes;
    private int searches;
    private int misses;

    private CoachBenchmark(Coach coach, boolean cold, boolean shapes) {
        this.coach = coach;
        this.cold = cold;
        this.shapes = shapes;
    }

    private record Wrong(String name, Source source, Map<String, String> hints) {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> slugs = new ArrayList<>(List.of(args));
        boolean cold = !slugs.remove("--warm");
        boolean shapes = !slugs.remove("--mistakes");
        int slots = Runtime.getRuntime().availableProcessors();
        try (Grader grader =
                SandboxGrader.start(TestSettings.cached().withSlots(slots).withPoolMemory(DataSize.ofMebibytes(640)))) {
            CoachBenchmark benchmark = new CoachBenchmark(new Coach(grader, Clock.systemUTC()), cold, shapes);
            for (String slug :
                    slugs.isEmpty() ? List.of("tetromino", "tetris-game", "tetris-ai", "rectangles") : slugs) {
                benchmark.measure(slug);
            }
            System.out.printf(
                    "%d of %d searches missed a target (%d s; 6 by 6 in the sum problems; the mistake's own hint).%n",
                    benchmark.misses, benchmark.searches, TARGET.toSeconds());
        }
    }

    private void measure(String slug) throws IOException, InterruptedException {
        Path banks = Files.createTempDirectory("mino-banks-");
        try (ProblemPackage opened = BundledPackages.open(slug)) {
            Problem problem = opened.problem();
            long start = System.nanoTime();
            coach.prepare(problem, banks.resolve("warm"));
            System.out.printf("%s: the bank is prepared in %.1f s%n", slug, (System.nanoTime() - start) / 1e9);
            for (Wrong wrong : wrongSolutions(problem)) {
                if (cold) {
                    search(slug, problem, wrong, "cold", Files.createTempDirectory(banks, "cold"));
                }
                search(slug, problem, wrong, "warm", banks.resolve("warm"));
            }
        } finally {
            PathUtils.deleteDirectory(banks);
        }
    }

    private List<Wrong> wrongSolutions(Problem problem) throws IOException {
        List<Wrong> wrong = new ArrayList<>();
        for (ExampleSubmission one : problem.materials().submissions()) {
            if (!one.hints().isEmpty()) {
                Path file = one.program().path();
                wrong.add(new Wrong(
                        file.getFileName().toString(), new Source("java", Files.readAllBytes(file)), one.hints()));
            }
        }
        if (shapes) {
            BundledPackages.withoutEachShape(problem)
                    .forEach(mutant -> wrong.add(new Wrong("no " + mutant.shape(), mutant.source(), Map.of())));
        }
        return wrong;
    }

    private void search(String slug, Problem problem, Wrong wrong, String kind, Path bank)
            throws IOException, InterruptedException {
        AtomicLong foundAt = new AtomicLong(Long.MAX_VALUE);
        long start = System.nanoTime();
        Help help = coach.help(
                problem,
                bank,
                new Coach.Question(wrong.source(), Verdict.WA, 0, Coach.DEFAULT_BUDGET),
                new Coach.Listener() {
                    @Override
                    public void tried(int cases) {}

                    @Override
                    public void found(Counterexample counterexample) {
                        foundAt.accumulateAndGet(System.nanoTime() - start, Math::min);
                    }
                });
        long total = System.nanoTime() - start;
        Counterexample found = help.counterexample();
        String input = found == null ? "" : found.input();
        int side = longestSide(slug, input);
        String hint = problem.materials().submissions().stream()
                .filter(one -> !help.hints().isEmpty() && one.hints().equals(help.hints()))
                .map(one -> one.program().path().getFileName().toString())
                .findFirst()
                .orElse("none");
        boolean missed = foundAt.get() > TARGET.toNanos()
                || side > 6
                || (!wrong.hints().isEmpty() && !wrong.hints().equals(help.hints()));
        searches++;
        misses += missed ? 1 : 0;
        System.out.printf(
                "  %-28s %s %s in %4.1f s, %3d tried, %4d bytes%s; hint after %4.1f s: %s%s%n",
                wrong.name(),
                kind,
                help.outcome(),
                Math.min(foundAt.get(), total) / 1e9,
                help.casesTried(),
                input.length(),
                side > 0 ? ", side " + side : "",
                total / 1e9,
                hint,
                missed ? "  MISSED" : "");
    }

    /** Of the largest grid in an input of one of the two sum problems; otherwise 0. */
    private static int longestSide(String slug, String input) {
        if (!slug.equals("tetromino") && !slug.equals("tetris-game")) {
            return 0;
        }
        return input.lines()
                .map(line -> line.strip().split(" +", -1))
                .filter(words -> words.length <= 2)
                .flatMap(Stream::of)
                .mapToInt(Integer::parseInt)
                .max()
                .orElse(0);
    }
}
