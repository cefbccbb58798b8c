package org.minojudge.core.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minojudge.core.PreparedProblem;
import org.minojudge.core.authoring.AnswerWriter;
import org.minojudge.core.authoring.Verifier;
import org.minojudge.core.authoring.VerifyOptions;
import org.minojudge.core.language.Source;
import org.minojudge.core.language.SourceFolders;
import org.minojudge.core.packages.ProblemPackage;
import org.minojudge.core.problem.Checker;
import org.minojudge.core.problem.Exercise;
import org.minojudge.core.problem.FileAccess;
import org.minojudge.core.problem.Finding;
import org.minojudge.core.problem.Judging;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.Program;
import org.minojudge.core.problem.ScoreRule;
import org.minojudge.core.problem.SourceRules;
import org.minojudge.core.problem.Task;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.problem.TestGroup;
import org.minojudge.core.reuse.ReuseStore;
import org.minojudge.core.size.DataSize;
import org.minojudge.core.verdict.Judgement;
import org.minojudge.core.verdict.TestResult;
import org.minojudge.core.verdict.Verdict;

class ReuseTest {
    /** Each input says what the program is to do. */
    private static final String OBEDIENT = """
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            int main(int argc, char **argv) {
                char order[20]; int n;
                if (scanf("%19s %d", order, &n) != 2) return 1;
                if (!strcmp(order, "crash")) return 3;
                if (!strcmp(order, "talk")) for (int i = 0; i < 3000; i++) putchar(' ');
                if (!strcmp(order, "eat")) { volatile char *p = malloc(48 << 20); for (int i = 0; i < 48 << 20; i += 4096) p[i] = 1; }
                if (!strcmp(order, "spin")) for (;;);
                FILE *more = fopen("more", "r");
                printf("%s %d\\n", !strcmp(order, "shout") ? "YES" : "yes", n + argc - 1 + (more ? fgetc(more) - '0' : 0));
            }
            """;

    /** Speaks each protocol, and rules by the last digit of the input. */
    private static final String CHECKER = """
            #!/bin/sh
            read order n < "$1"
            case $1 in
              input.txt) [ $n = DIGIT ] && echo 0.5 || echo 1 ;;
              input) [ $n != DIGIT ] || { echo 'partially correct (50)' >&2; exit 50; } ;;
              *) [ $n = DIGIT ] && exit 43 || exit 42 ;;
            esac
            """;

    private static final List<String> ORDERS = List.of("say", "say", "say", "say", "shout", "talk", "eat", "crash");
    private static final Source PROGRAM = Fixtures.source("c", OBEDIENT);

    @TempDir
    Path folder;

    private ReuseStore store;
    private FileChannel noInstalls;
    private int names;

    @BeforeEach
    void openStore() {
        store = new ReuseStore(folder.resolve("store"));
    }

    @AfterEach
    void closeStore() {
        store.close();
    }

    /** An install rightly ends the reuse of every script's results. */
    @BeforeEach
    void holdOffInstalls() throws IOException {
        noInstalls = InstallLock.take();
    }

    @AfterEach
    void allowInstalls() throws IOException {
        noInstalls.close();
    }

    private Judgement grade(String owner, ReuseMode mode, Judging judging, Source source) throws InterruptedException {
        try (Grader grader = ReusingGrader.open(Fixtures.GRADER, store, owner, mode)) {
            return grader.grade(judging, source, GradeOptions.DEFAULT);
        }
    }

    private Judgement again(Judging judging, Source source) throws InterruptedException {
        return grade("one", ReuseMode.CHANGES, judging, source);
    }

    private TestCase test(String input, String answer) throws IOException {
        return Fixtures.test(folder, "t" + ++names, input, answer);
    }

    private static List<Boolean> reused(Judgement judgement) {
        return judgement.tests().stream().map(TestResult::reused).toList();
    }

    /** All of a judgement but what is measured. */
    private static List<Object> essence(Judgement judgement) {
        return Arrays.asList(
                judgement.verdict(),
                judgement.score(),
                judgement.groups(),
                judgement.message(),
                judgement.timeLimit(),
                judgement.sourceBytes(),
                judgement.tests().stream()
                        .map(test -> Arrays.asList(
                                test.name(),
                                test.number(),
                                test.sample(),
                                test.verdict(),
                                test.crash(),
                                test.checkerScore(),
                                test.verdict() == Verdict.MLE ? null : test.evidence(),
                                test.unit()))
                        .toList());
    }

    @Test
    void reuseGivesTheJudgementOfAFullRunAfterAnyEdit() throws Exception {
        compareAfterEdits(19, 30);
    }

    @Test
    @Tag("thorough")
    void itDoesSoOverManyMoreEdits() throws Exception {
        compareAfterEdits(20, 300);
    }

    private void compareAfterEdits(long seed, int steps) throws Exception {
        EditedProblem problem = new EditedProblem(new Random(seed));
        Set<Verdict> verdictsReused = new HashSet<>();
        try (Executable built = ((Build.Ready) Fixtures.GRADER.build(PROGRAM, Urgency.PRACTICE)).executable()) {
            for (int step = 0; step < steps; step++) {
                Judging judging = problem.edited();
                Judgement reusing = again(judging, PROGRAM);
                assertThat(essence(reusing))
                        .as("step %d: %s", step, judging)
                        .isEqualTo(essence(Fixtures.GRADER.grade(judging, built, GradeOptions.DEFAULT)));
                reusing.tests().stream().filter(TestResult::reused).forEach(test -> verdictsReused.add(test.verdict()));
            }
        }
        assertThat(verdictsReused).contains(Verdict.AC, Verdict.WA).doesNotContain(Verdict.JE, Verdict.MLE);
    }

    private final class EditedProblem {
        private final Random random;
        private final List<TestCase> tests = new ArrayList<>();
        private Limits limits = Fixtures.LIMITS;
        private Checker checker = new Checker.Tokens();
        private ScoreRule rule = ScoreRule.Points.SECRET;
        private boolean scoring = true;

        EditedProblem(Random random) throws IOException {
            this.random = random;
            for (String order : List.of("say", "shout", "talk", "eat")) {
                tests.add(test(order + " 1", "yes 1\n"));
            }
        }

        private <T> T any(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }

        Judging edited() throws IOException {
            int index = random.nextInt(tests.size());
            TestCase one = tests.get(index);
            int digit = random.nextInt(2);
            switch (random.nextInt(14)) {
                case 0 -> {
                    tests.add(index, test(any(ORDERS) + " " + digit, "yes " + digit + "\n"));
                    tests.subList(Math.min(tests.size(), 5), tests.size()).clear();
                }
                case 1 -> Files.writeString(one.input(), any(ORDERS) + " " + digit);
                case 2 -> Files.writeString(one.answer(), "yes " + digit + "\n");
                case 3 -> tests.set(index, one.withName("secret/t" + ++names));
                case 4 -> Collections.shuffle(tests, random);
                case 5 ->
                    tests.replaceAll(test ->
                            test.withCheckerArgs(test.checkerArgs().isEmpty() ? List.of("case_sensitive") : List.of()));
                case 6 ->
                    tests.set(
                            index, one.withArgsAndFiles(one.args().isEmpty() ? List.of("x") : List.of(), one.files()));
                case 7 ->
                    tests.set(index, one.withArgsAndFiles(one.args(), Fixtures.folder(folder, "more", "" + digit)));
                case 8 ->
                    limits = limits.withOutput(
                            limits.output().exceeds(new DataSize(2048))
                                    ? new DataSize(2048)
                                    : Fixtures.LIMITS.output());
                case 9 ->
                    limits = new Limits(
                            Duration.ofSeconds(10 + digit),
                            DataSize.ofMebibytes(limits.memory().mebibytes() == 8 ? 256 : 8),
                            limits.output());
                case 10 -> {
                    Fixtures.program(folder, "checker/run", CHECKER.replace("DIGIT", "" + digit));
                    Program program = new Program("checker", folder.resolve("checker"));
                    checker = any(List.of(
                            new Checker.Tokens(),
                            new Checker.Validators(List.of(program), Limits.TOOL),
                            new Checker.Testlib(program, null, Limits.TOOL),
                            new Checker.Cms(program, Limits.TOOL)));
                }
                case 11 -> scoring = !scoring || digit == 0;
                case 12 ->
                    rule = new ScoreRule.Points(
                            any(List.of(ScoreRule.Points.Aggregation.values())), 50.0 + digit, List.of());
                default -> damageTheStore();
            }
            TestGroup secret = new TestGroup("secret", List.copyOf(tests), rule);
            return new Judging(limits, checker, Task.PLAIN, new TestGroup("", List.of(secret)))
                    .withScoring(scoring, false);
        }

        private void damageTheStore() throws IOException {
            if (Files.exists(store.folder())) {
                int harm = random.nextInt(3);
                for (Path file : SourceFolders.list(store.folder()).values()) {
                    byte[] bytes = Files.readAllBytes(file);
                    int place = random.nextInt(Math.max(bytes.length, 1));
                    Files.write(
                            file,
                            harm == 0
                                    ? Arrays.copyOf(bytes, place)
                                    : new String(bytes, StandardCharsets.ISO_8859_1)
                                            .replace("\"WA\"", "\"AC\"")
                                            .getBytes(StandardCharsets.ISO_8859_1));
                }
                if (harm == 2) {
                    PathUtils.deleteDirectory(store.folder());
                }
            }
        }
    }

    @Test
    void onlyWhatChangedRunsAndOnlyForItsOwner() throws Exception {
        TestCase first = test("say 1", "yes 1");
        Judging before = Fixtures.problem(Fixtures.LIMITS, first);
        Judging after = Fixtures.problem(Fixtures.LIMITS, first, first.withName("secret/twin"), test("say 2", "yes 3"));
        assertThat(reused(grade("one", ReuseMode.NEW_SUBMISSION, before, PROGRAM)))
                .containsExactly(false);

        assertThat(reused(again(after, PROGRAM))).containsExactly(true, false, false);

        Duration compiling = Fixtures.GRADER.stageTimes().total(StageTimes.Stage.COMPILING);
        assertThat(reused(again(after.withScoring(true, false), PROGRAM))).containsExactly(true, true, true);
        assertThat(Fixtures.GRADER.stageTimes().total(StageTimes.Stage.COMPILING))
                .isEqualTo(compiling);

        assertThat(reused(grade("other", ReuseMode.CHANGES, before, PROGRAM))).containsExactly(false);
        assertThat(reused(grade("one", ReuseMode.FULL_RUN, before, PROGRAM))).containsExactly(false);
        assertThat(reused(again(after, PROGRAM))).as("a full run replaces all").containsExactly(true, false, false);
        store.forget(List.of("one", "other"));
        assertThat(SourceFolders.list(store.folder())).isEmpty();
    }

    @Test
    void aKeptProgramIsNotCompiledAgainUnlessItsDriverChanges() throws Exception {
        // Each compilation gives another program.
        Path tool = Fixtures.folder(
                folder, "build", "#!/bin/sh\necho \"echo $(cat /proc/sys/kernel/random/uuid)\" > run\n");
        List<String> said = new ArrayList<>();
        for (ReuseMode mode : List.of(ReuseMode.CHANGES, ReuseMode.CHANGES, ReuseMode.FULL_RUN)) {
            try (SandboxGrader fresh = SandboxGrader.start(TestSettings.cached());
                    Grader grader = ReusingGrader.open(fresh, store, "one", mode);
                    Executable built = ((Build.Ready) grader.buildTool(new Program("tool", tool), Urgency.PRACTICE))
                            .executable()) {
                Path output = folder.resolve("said");
                grader.run(
                        built,
                        new Invocation(
                                null, output, List.of("" + said.size()), Map.of(), Limits.TOOL, Urgency.PRACTICE));
                said.add(Files.readString(output));
            }
        }
        assertThat(said.get(1)).isEqualTo(said.get(0)).isNotEqualTo(said.get(2));

        Path driver = Fixtures.folder(
                folder, "main.c", "#include <stdio.h>\nint f(void);\nint main() { printf(\"%d\", f()); }");
        Judging judging = Fixtures.problem(Fixtures.LIMITS, test("", "1"))
                .withTask(new Task.Batch(
                        new SourceRules(Set.of(), Map.of("c", driver), Map.of(), Source.SIZE_LIMIT), FileAccess.NONE));
        Source function = Fixtures.files("c", "f.c", "int f(void) { return 1; }");
        assertThat(again(judging, function).verdict()).isEqualTo(Verdict.AC);
        Files.writeString(driver.resolve("main.c"), "int main() {}");
        assertThat(again(judging, function).verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    void aVerificationValidatesAndAnswersOnlyTheEditedTest() throws Exception {
        // Each run of these programs says something else.
        Path problem = Fixtures.folder(
                folder,
                "problem.yaml",
                "problem_format_version: 2025-09\nname: Dice\nlimits: {time_limit: 10}\n",
                "statement/problem.en.md",
                "Roll.\n",
                "data/secret/1.in",
                "1\n",
                "data/secret/2.in",
                "2\n",
                "input_validators/check/run",
                "#!/bin/sh\ncat /proc/sys/kernel/random/uuid\nexit 43\n",
                "submissions/accepted/roll.py",
                "import os\nprint(os.urandom(900).hex())\n");
        List<String> first = objectionsAndAnswers(problem);
        Files.writeString(problem.resolve("data/secret/2.in"), "3\n");

        List<String> second = objectionsAndAnswers(problem);

        assertThat(first).hasSize(4).doesNotHaveDuplicates();
        assertThat(second).filteredOn(first::contains).containsExactly(first.get(0), first.get(2));
    }

    private List<String> objectionsAndAnswers(Path path) throws Exception {
        try (ProblemPackage opened = ProblemPackage.open(path);
                Grader grader = ReusingGrader.open(Fixtures.GRADER, store, "one", ReuseMode.CHANGES)) {
            Problem answered = new AnswerWriter(grader)
                    .write(opened.problem(), Files.createTempDirectory(folder, ""), Urgency.PRACTICE);
            List<String> said = new Verifier(grader, any -> List.of())
                    .verify(answered, List.of(), VerifyOptions.DEFAULT).findings().stream()
                            .filter(finding -> finding.file().endsWith(".in"))
                            .map(Finding::message)
                            .collect(Collectors.toCollection(ArrayList::new));
            for (TestCase test : answered.judging().judgedTests()) {
                said.add(Files.readString(test.answer()));
            }
            return said;
        }
    }

    @Test
    void aRunNearALimitIsNeverKept() {
        Margins margins = new Margins(Duration.ofSeconds(2), DataSize.ofMebibytes(100));
        assertThat(margins.areClearOf(run(null, 1000, 80), Duration.ofSeconds(1)))
                .isTrue();
        assertThat(margins.areClearOf(run(null, 1100, 80), Duration.ofSeconds(1)))
                .isFalse();
        assertThat(margins.areClearOf(run(null, 10, 95), Duration.ofSeconds(1))).isFalse();
        assertThat(margins.areClearOf(run(null, 10, 80), Duration.ofSeconds(4)))
                .as("it slept")
                .isFalse();
        assertThat(margins.areClearOf(run(Verdict.TLE, 2900, 80), Duration.ofSeconds(5)))
                .isFalse();
        assertThat(margins.areClearOf(run(Verdict.TLE, 3010, 80), Duration.ofSeconds(4)))
                .isTrue();
        assertThat(margins.areClearOf(run(Verdict.MLE, 10, 5), Duration.ZERO)).isFalse();
    }

    private static Execution run(Verdict failure, long millis, long mebibytes) {
        return new Execution(failure, null, 0, Duration.ofMillis(millis), DataSize.ofMebibytes(mebibytes), "");
    }

    @Test
    void anEndlessLoopIsReusedUntilTheLimitChangesAndAJudgeErrorNever() throws Exception {
        Judging spinning = Fixtures.problem(Fixtures.LIMITS.withTime(Duration.ofMillis(10)), test("spin 1", ""));
        again(spinning, PROGRAM);
        assertThat(reused(again(spinning, PROGRAM))).containsExactly(true);
        assertThat(reused(again(spinning.withLimits(spinning.limits().withMoreTime(Map.of("c", 2.0))), PROGRAM)))
                .containsExactly(false);

        Program broken = new Program("broken", Fixtures.folder(folder, "run", "#!/bin/sh\nexit 1\n"));
        Judging faulty = Fixtures.problem(
                Fixtures.LIMITS, new Checker.Validators(List.of(broken), Limits.TOOL), false, test("say 1", ""));
        assertThat(again(faulty, PROGRAM).verdict()).isEqualTo(Verdict.JE);
        assertThat(reused(again(faulty, PROGRAM))).containsExactly(false);
    }

    @Test
    void answersFollowTheirNamesAndATalkIsReusedAsAWhole() throws Exception {
        TestCase one = test("", "1");
        TestCase two = test("", "2");
        Source answers = Fixtures.files(Source.ANSWERS, "t1.out", "1", "t2.out", "2");
        Judging judging = Fixtures.problem(Fixtures.LIMITS, one, two).withTask(new Task.OutputOnly());
        again(judging, answers);
        assertThat(reused(again(judging, answers))).containsExactly(true, true);
        Judging swapped = Fixtures.problem(Fixtures.LIMITS, two.withName(one.name()), one.withName(two.name()))
                .withTask(new Task.OutputOnly());
        assertThat(again(swapped, answers).tests()).allMatch(test -> test.verdict() == Verdict.WA);

        Path talker = Fixtures.folder(folder, "run", "#!/bin/sh\necho say 4\nread word n\nexit $((38 + n))\n");
        Judging talk = Fixtures.problem(
                Fixtures.LIMITS,
                new Checker.Validators(List.of(new Program("talker", talker)), Limits.TOOL),
                true,
                one);
        assertThat(again(talk, PROGRAM).verdict()).isEqualTo(Verdict.AC);
        assertThat(reused(again(talk, PROGRAM))).containsExactly(true);
        Judging passes = talk.withTask(new Task.MultiPass((Task.SingleRun) talk.task(), 2));
        assertThat(reused(again(passes, PROGRAM))).containsExactly(false);
        assertThat(reused(again(passes, PROGRAM))).containsExactly(true);
        Files.writeString(talker.resolve("run"), "#!/bin/sh\necho say 5\nread word n\nexit $((38 + n))\n");
        assertThat(again(talk, PROGRAM).verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    @Tag("thorough")
    void anExerciseTakesNewPointsWithoutARunAndRunsAgainForANewTest() throws Exception {
        String tests = Exercises.JUPITER
                + "class OneTest { @Test void a() { assertEquals(1, One.get(1)); } @Test void b() { assertEquals(2, One.get(2)); } }";
        Source source = Fixtures.files("java", "One.java", "class One { static int get(int n) { return 1; } }");
        try (PreparedProblem problem = Exercises.prepare(
                folder,
                "problem.yaml",
                Exercises.LIMITS.replace("128", "512"),
                "solution/One.java",
                "class One { static int get(int n) { return n; } }",
                "src/test/java/OneTest.java",
                tests)) {
            Judging judging = problem.judging();
            Task.UnitTests task = (Task.UnitTests) judging.task();
            Exercise was = task.exercise();
            assertThat(again(judging, source).score()).isEqualTo(50);
            Judging weighed = judging.withTask(task.with(new Exercise(
                    was.files(),
                    Map.of("OneTest.a", 3.0),
                    Map.of("OneTest.b", Map.of("en", "Use n.")),
                    null,
                    was.allowed(),
                    was.settled())));

            Judgement reusing = again(weighed, source);

            assertThat(reused(reusing)).containsExactly(true, true);
            assertThat(essence(reusing))
                    .isEqualTo(essence(Fixtures.GRADER.grade(weighed, source, GradeOptions.DEFAULT)));
            Files.writeString(was.files().get("src/test/java/OneTest.java"), tests.replace("(2, ", "(1, "));
            assertThat(again(weighed, source).verdict()).isEqualTo(Verdict.AC);
        }
    }
}
