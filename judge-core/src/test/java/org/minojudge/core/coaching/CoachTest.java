package org.minojudge.core.coaching;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.minojudge.core.authoring.VariedSumProblem.GENERATOR;
import static org.minojudge.core.authoring.VariedSumProblem.IGNORES_NEGATIVES;
import static org.minojudge.core.authoring.VariedSumProblem.READ;
import static org.minojudge.core.authoring.VariedSumProblem.RIGHT;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minojudge.core.authoring.AuthoringGrader;
import org.minojudge.core.authoring.Parallel;
import org.minojudge.core.authoring.VariedSumProblem;
import org.minojudge.core.coaching.Help.Outcome;
import org.minojudge.core.language.Source;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.verdict.Verdict;
import tools.jackson.databind.json.JsonMapper;

class CoachTest {
    /** Has one input for each size, so that a search soon runs out. */
    private static final String ONES = "import sys\nprint(*[1] * int(sys.argv[2]))";

    private final Coach coach = new Coach(AuthoringGrader.shared(), new SteppingClock());

    @TempDir
    Path folder;

    private VariedSumProblem problem;

    @BeforeEach
    void begin() {
        problem = new VariedSumProblem(folder.resolve("package")).reference();
    }

    @Test
    void findsTheSmallestInputWithItsPicture() throws Exception {
        problem.usualTests()
                .generator(GENERATOR, 1, 1000)
                .visualizer(
                        "import sys\nprint('<svg onload=\"x\"><text>' + open(sys.argv[3]).read().strip() + '</text></svg>')");
        Help help = help(IGNORES_NEGATIVES);

        Counterexample found = help.counterexample();
        assertThat(found.input()).matches("-\\d\n").isEqualTo(found.expected());
        assertThat(found.actual()).isEqualTo("0\n");
        assertThat(found.difference().differs()).isTrue();
        assertThat(found.picture()).endsWith("svg\"><text>0</text></svg>");
        JsonMapper json = new JsonMapper();
        assertThat(json.readValue(json.writeValueAsString(help), Help.class)).isEqualTo(help);
    }

    @Test
    void comesDownToTheSizeAtWhichACrashBegins() throws Exception {
        problem.generator(ONES, 1, 50).visualizer("1/0");
        Counterexample found = help(READ + "print([0, 1, 2][len(numbers)])").counterexample();

        assertThat(found.input()).isEqualTo("1 1 1\n");
        assertThat(found.verdict()).isEqualTo(Verdict.RTE);
        assertThat(found.errors()).contains("IndexError");
        assertThat(found.picture()).isNull();
    }

    @Test
    void neverShowsAHiddenOrAnInvalidInput() throws Exception {
        problem.test("secret/1", "1", "1")
                .test("secret/2", " 1  1\r", "2")
                .validWhen("len(numbers) != 3")
                .generator(ONES, 1, 4);
        assertThat(help("print(0)").counterexample().input()).isEqualTo("1 1 1 1\n");
    }

    @Test
    void triesTheSamplesAndSaysWhenNothingFails() throws Exception {
        problem.test("sample/1", "5 -2", "3").generator(ONES, 1, 2);
        assertThat(help(IGNORES_NEGATIVES).counterexample().sample()).isTrue();
        assertThat(help(RIGHT)).isEqualTo(Help.without(Outcome.NOT_FOUND, 3, ""));
        assertThat(coach.help(
                        problem.build(),
                        bank(),
                        new Coach.Question(python("print(0)"), Verdict.WA, 0, Duration.ZERO),
                        cases -> {}))
                .isEqualTo(Help.without(Outcome.NOT_FOUND, 0, ""));
    }

    @Test
    void judgesThroughTheProblemsOwnChecker() throws Exception {
        problem.generator(ONES, 1, 2)
                .checker("import sys\nsys.exit(42 if abs(int(input())) == int(open(sys.argv[2]).read()) else 43)");
        assertThat(help(READ + "print(-sum(numbers))").outcome()).isEqualTo(Outcome.NOT_FOUND);
        assertThat(help("print(0)").counterexample().oneRightAnswer()).isFalse();
    }

    @Test
    void namesAMistakeOnlyWhenEveryProbeAgrees() throws Exception {
        problem.generator(GENERATOR, 1, 6)
                .mistake("negatives", IGNORES_NEGATIVES)
                .mistake("floor", READ + "print(max(0, sum(numbers)))")
                .mistake("absolute", READ + "print(abs(sum(numbers)))");

        assertThat(help(READ + "print(sum(max(n, 0) for n in numbers))").hints())
                .isEqualTo(Map.of("en", "negatives"));
        assertThat(help(READ + "print(sum(numbers) * (sum(numbers) > 0))").hints())
                .isEqualTo(Map.of("en", "floor"));
        assertThat(help("print(0)").hints()).as("wrong in other ways too").isEmpty();
    }

    @Test
    void namesARareMistakeByTryingItsSeedWithOtherSizes() throws Exception {
        String wrong = READ + "print(sum(numbers) + (numbers[0] == 271_000 and len(numbers) < 6))";
        problem.generator("import sys\nprint(sys.argv[1], *[0] * (int(sys.argv[2]) - 1))", 1, 6)
                .mistake("rare", wrong);
        assertThat(help(wrong).hints()).isEqualTo(Map.of("en", "rare"));
    }

    @Test
    void namesNoMistakeWhenTwoFit() throws Exception {
        String wrong = READ + "print(numbers[0])";
        problem.generator(ONES, 1, 3).mistake("first", wrong);
        assertThat(help(wrong).hints()).isEqualTo(Map.of("en", "first"));
        problem.mistake("last", READ + "print(numbers[-1])");
        assertThat(help(wrong).hints()).isEmpty();
    }

    @Test
    void searchesShareABankAndUseItAgain() throws Exception {
        problem.generator(ONES, 1, 2);
        assertThat(Parallel.map(List.of(RIGHT, RIGHT), this::help))
                .extracting(Help::casesTried)
                .containsExactly(2, 2);
        coach.prepare(problem.build(), bank());

        problem.generator("1/0", 1, 2);
        assertThat(help(READ + "print(1)").counterexample().input()).isEqualTo("1 1\n");
    }

    @Test
    void keepsAFoundInputThroughAnUnforeseenFault() throws Exception {
        problem.test("sample/1", "5 -2", "3").generator(ONES, 1, 2);
        Coach.Listener faulty = new Coach.Listener() {
            @Override
            public void tried(int cases) {
                if (cases > 1) {
                    throw new IllegalStateException("in the search");
                }
            }

            @Override
            public void explained(Help soFar) {
                throw new IllegalStateException("after it");
            }
        };
        Coach.Question question = new Coach.Question(python(IGNORES_NEGATIVES), Verdict.WA, 0, Duration.ofMinutes(2));

        Help help = coach.help(problem.build(), bank(), question, faulty);

        assertThat(help.counterexample().sample()).isTrue();
        assertThat(help.fault()).contains("after it");
    }

    @Test
    void saysWhenItCannotHelp() throws Exception {
        assertThat(help(RIGHT).outcome()).isEqualTo(Outcome.NOT_AVAILABLE);
        problem.generator("1/0", 1, 2);
        Help help = help(RIGHT);
        assertThat(help.outcome()).isEqualTo(Outcome.FAILED);
        assertThat(help.fault()).contains("generate.py", "ZeroDivisionError");
    }

    @Test
    void withNoGeneratorInventsWhatTheValidatorAcceptsAndShrinksIt() throws Exception {
        problem.test("sample/1", "5 2 9", "16")
                .test("sample/2", "3 4 1", "8")
                .test("secret/1", "-1 1 1", "1")
                .validWhen("len(numbers) == 3 and all(abs(n) <= 1000 for n in numbers)");

        Counterexample found = help(IGNORES_NEGATIVES).counterexample();

        assertThat(found.input())
                .matches("-?\\d{1,4} -?\\d{1,4} -?\\d{1,4}\n")
                .contains("-")
                .isNotEqualTo("-1 1 1\n");
        assertThat(found.sample()).isFalse();
    }

    @Test
    @Tag("thorough")
    void showsNoInventedInputOnWhichTheRightSolutionsDiffer() throws Exception {
        problem.test("sample/1", "1", "1").validWhen("len(numbers) == 1 and abs(numbers[0]) <= 1");
        assertThat(help(IGNORES_NEGATIVES).counterexample().input()).isEqualTo("-1\n");

        problem.solution("absolute.py", Verdict.AC, READ + "print(abs(numbers[0]))");
        assertThat(help(IGNORES_NEGATIVES).outcome()).isEqualTo(Outcome.NOT_FOUND);
    }

    @Test
    void inventsNothingOnTheWordOfAValidatorThatAcceptsAnything() throws Exception {
        problem.test("sample/1", "5 2", "7").validator("lax.py", "raise SystemExit(42)");
        assertThat(help(IGNORES_NEGATIVES).outcome()).isEqualTo(Outcome.NOT_AVAILABLE);
    }

    @Test
    @Tag("thorough")
    void findsACrashThatNeedsALargeInput() throws Exception {
        problem.generator(
                "import sys\nsize = int(sys.argv[2])\nprint(*[1] * (size if size == 50_000 else 1))", 1, 50_000);

        Counterexample found =
                help(READ + "print(len(numbers) + [0][len(numbers) // 40_000])").counterexample();

        assertThat(found.verdict()).isEqualTo(Verdict.RTE);
        assertThat(found.input()).hasSize(100_000);
    }

    @Test
    void anAcceptedProgramsCrashIsShownOnlyToTheSetter() throws Exception {
        Problem built = problem.generator("print(-7)", 1, 1).build();
        Source crashes = python(READ + "assert numbers[0] >= 0\nprint(sum(numbers))");
        Duration budget = Duration.ofMinutes(2);

        assertThat(coach.disagreement(built, bank(), crashes, budget)
                        .counterexample()
                        .verdict())
                .isEqualTo(Verdict.RTE);
        assertThat(coach.help(built, bank(), new Coach.Question(crashes, Verdict.AC, 0, budget), cases -> {})
                        .outcome())
                .isEqualTo(Outcome.NOT_FOUND);
    }

    @Test
    void aBrokenLetterIsNeverShown() {
        String bytes = new String("가\n".getBytes(UTF_8), ISO_8859_1);
        assertThat(Validators.isShowable(bytes)).isTrue();
        assertThat(Validators.isShowable(bytes.substring(1))).isFalse();
    }

    private Help help(String source) throws IOException, InterruptedException {
        return coach.help(
                problem.build(),
                bank(),
                new Coach.Question(python(source), Verdict.WA, 0, Duration.ofMinutes(2)),
                cases -> {});
    }

    private Path bank() {
        return folder.resolve("bank");
    }

    private static Source python(String source) {
        return new Source("python3", source.getBytes(UTF_8));
    }
}
