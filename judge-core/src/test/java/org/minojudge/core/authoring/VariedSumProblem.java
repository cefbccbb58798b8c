package org.minojudge.core.authoring;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.minojudge.core.problem.Checker;
import org.minojudge.core.problem.Description;
import org.minojudge.core.problem.ExampleSubmission;
import org.minojudge.core.problem.ExampleSubmission.Expectation;
import org.minojudge.core.problem.Judging;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.problem.Materials;
import org.minojudge.core.problem.Materials.Generator;
import org.minojudge.core.problem.Materials.TimeLimitRule;
import org.minojudge.core.problem.Materials.ValidationCase;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.Program;
import org.minojudge.core.problem.Task;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.problem.TestGroup;
import org.minojudge.core.problem.TestNode;
import org.minojudge.core.verdict.Verdict;

/** A small problem to vary: print the sum of a line of numbers. Its programs are in Python, which starts quickly. */
public final class VariedSumProblem {
    public static final String READ = "numbers = list(map(int, input().split()))\n";
    public static final String RIGHT = READ + "print(sum(numbers))";
    public static final String IGNORES_NEGATIVES = READ + "print(sum(n for n in numbers if n > 0))";
    public static final String GENERATOR = """
            import random, sys
            seed, size = map(int, sys.argv[1:])
            random.seed(seed)
            print(*[random.randint(-9, 9) for _ in range(size)])
            """;

    private final Path folder;
    private final List<TestNode> tests = new ArrayList<>();
    private final List<Program> validators = new ArrayList<>();
    private final List<ExampleSubmission> submissions = new ArrayList<>();
    private final List<ValidationCase> cases = new ArrayList<>();
    private Checker checker = new Checker.Tokens();
    private Generator generator;
    private Program visualizer;
    private Duration limit = Duration.ofSeconds(20);
    private boolean stated = true;
    private boolean judgeSamples = true;

    public VariedSumProblem(Path folder) {
        this.folder = folder;
    }

    public VariedSumProblem test(String name, String input, String answer) {
        tests.add(testCase(name, input, answer));
        return this;
    }

    /** A sample, a test with a negative number, and one more. */
    public VariedSumProblem usualTests() {
        return test("sample/1", "1 2", "3").test("secret/1", "5 -2", "3").test("secret/2", "4 4 4", "12");
    }

    public VariedSumProblem reference() {
        return reference("reference.py", RIGHT);
    }

    public VariedSumProblem reference(String name, String source) {
        submissions.add(new ExampleSubmission(
                program("accepted/" + name, source), List.of(expecting(Verdict.AC, false)), true, Map.of()));
        return this;
    }

    public VariedSumProblem solution(String name, Verdict verdict, String source) {
        return solution(name, source, expecting(verdict, false));
    }

    public VariedSumProblem solution(String name, String source, Expectation... expectations) {
        submissions.add(new ExampleSubmission(program(name, source), List.of(expectations), false, Map.of()));
        return this;
    }

    public VariedSumProblem mistake(String hint, String source) {
        submissions.add(new ExampleSubmission(
                program(hint + ".py", source), List.of(expecting(Verdict.WA, false)), false, Map.of("en", hint)));
        return this;
    }

    public static Expectation expecting(Verdict verdict, boolean firstFailureOnly) {
        return new Expectation(
                Set.of(),
                EnumSet.of(Verdict.AC, verdict),
                verdict == Verdict.AC ? Set.of() : Set.of(verdict),
                firstFailureOnly,
                null);
    }

    public VariedSumProblem validator(String name, String source) {
        validators.add(program(name, source));
        return this;
    }

    /** A validator that accepts the inputs whose {@code numbers} meet a condition. */
    public VariedSumProblem validWhen(String condition) {
        return validator("validate.py", READ + "assert " + condition + ", 'out of bounds'\nraise SystemExit(42)");
    }

    public VariedSumProblem validationCase(
            ValidationCase.Kind kind, String name, String input, String answer, String output) {
        cases.add(new ValidationCase(kind, testCase(name, input, answer), write(name + ".out", output)));
        return this;
    }

    public VariedSumProblem checker(String source) {
        checker = new Checker.Validators(List.of(program("check.py", source)), Limits.TOOL);
        return this;
    }

    public VariedSumProblem generator(String source, int minSize, int maxSize) {
        return generator("generate.py", source, minSize, maxSize);
    }

    public VariedSumProblem generator(String name, String source, int minSize, int maxSize) {
        generator = new Generator(program(name, source), minSize, maxSize);
        return this;
    }

    public VariedSumProblem visualizer(String source) {
        visualizer = program("draw.py", source);
        return this;
    }

    public VariedSumProblem limit(Duration time) {
        limit = time;
        return this;
    }

    public VariedSumProblem withoutStatedLimit() {
        stated = false;
        return this;
    }

    public VariedSumProblem withoutJudgingSamples() {
        judgeSamples = false;
        return this;
    }

    public Problem build() {
        return new Problem(
                new Description(Map.of("en", "Sum"), List.of(), List.of(), Map.of(), Map.of(), List.of(), false),
                new Judging(
                        Limits.DEFAULT.withTime(limit),
                        checker,
                        Task.PLAIN,
                        false,
                        false,
                        judgeSamples,
                        new TestGroup("", tests)),
                new Materials(
                        new TimeLimitRule(stated, 2, 1.5, Duration.ofMillis(250)),
                        validators,
                        submissions,
                        cases,
                        generator,
                        visualizer));
    }

    private TestCase testCase(String name, String input, String answer) {
        return new TestCase(name, write(name + ".in", input), write(name + ".ans", answer), List.of(), Map.of());
    }

    private Program program(String name, String source) {
        return new Program(name, write(name, source));
    }

    private Path write(String name, String text) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return text == null ? null : Files.writeString(file, text + "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
