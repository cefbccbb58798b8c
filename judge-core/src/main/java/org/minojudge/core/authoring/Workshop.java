package org.minojudge.core.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.grading.Build;
import org.minojudge.core.grading.Executable;
import org.minojudge.core.grading.Execution;
import org.minojudge.core.grading.Grader;
import org.minojudge.core.grading.Invocation;
import org.minojudge.core.grading.Urgency;
import org.minojudge.core.language.GrammarProgram;
import org.minojudge.core.language.SourceFolders;
import org.minojudge.core.problem.ExampleSubmission;
import org.minojudge.core.problem.Judging;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.problem.Materials.Generator;
import org.minojudge.core.problem.Phrase;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.Program;
import org.minojudge.core.problem.TestCase;
import org.minojudge.guest.ctd.Checktestdata;

/**
 * A problem's own programs, each compiled when first needed, and a scratch folder, for the length of one job. It is
 * thread-safe.
 */
public final class Workshop implements AutoCloseable {
    private final Problem problem;
    private final Grader grader;
    private final Urgency urgency;
    private final Path scratch;
    private final Map<Program, Lock> turns = new ConcurrentHashMap<>();
    private final Map<Program, Build> builds = new ConcurrentHashMap<>();

    public Workshop(Problem problem, Grader grader, Urgency urgency) throws IOException {
        this.problem = problem;
        this.grader = grader;
        this.urgency = urgency;
        this.scratch = Files.createTempDirectory("mino-workshop-");
    }

    /** The solutions that may write answers: the reference solver, or without one, those that must be accepted. */
    public static List<ExampleSubmission> solvers(Problem problem) {
        List<ExampleSubmission> all = problem.materials().submissions();
        List<ExampleSubmission> named =
                all.stream().filter(ExampleSubmission::reference).toList();
        return named.isEmpty() ? rightSolutions(problem) : named;
    }

    /** The reference solver, and every solution that must be accepted. */
    public static List<ExampleSubmission> rightSolutions(Problem problem) {
        return problem.materials().submissions().stream()
                .filter(one -> one.reference() || ExpectationRules.accepted(one))
                .toList();
    }

    /** Whether an input is all that makes a test. Otherwise each has files or arguments that no generator makes. */
    public static boolean testsAreInputs(Problem problem) {
        List<TestCase> tests = problem.judging().data().tests().toList();
        return tests.stream()
                .allMatch(test ->
                        test.files() == null && test.args().equals(tests.get(0).args()));
    }

    /**
     * A test that is checked and validated as the last of the problem's tests is, whose bounds tend to be widest. It has
     * none of that test's files, and only arguments that all tests share: others may be secret.
     */
    public static TestCase testLike(Problem problem, String name, Path input, @Nullable Path answer) {
        return problem.judging()
                .data()
                .tests()
                .reduce((earlier, later) -> later)
                .map(last -> new TestCase(name, input, answer, last.checkerArgs(), last.validatorArgs())
                        .withArgsAndFiles(sharedArgs(problem), null))
                .orElseGet(() -> new TestCase(name, input, answer, List.of(), Map.of()));
    }

    /** The arguments that every test gives a solution; none if tests differ in them. */
    public static List<String> sharedArgs(Problem problem) {
        return testsAreInputs(problem)
                ? problem.judging()
                        .data()
                        .tests()
                        .findFirst()
                        .map(TestCase::args)
                        .orElse(List.of())
                : List.of();
    }

    public static List<String> generatorArgs(long seed, int size) {
        return List.of(Long.toString(seed), Integer.toString(size));
    }

    /** An empty file, which goes when the workshop closes. */
    public Path newFile() throws IOException {
        return Files.createTempFile(scratch, "", "");
    }

    /** The workshop closes the executable. */
    public Build solution(Program program) throws InterruptedException {
        return once(program, () -> grader.buildSubmission(problem.judging(), program, urgency));
    }

    /** The workshop closes the executable. */
    public Build tool(Program program) throws InterruptedException {
        return once(program, () -> grader.buildTool(program, urgency));
    }

    /** Only a build that has ended is kept, so one caller's interruption costs the others nothing. */
    private Build once(Program program, Compile compile) throws InterruptedException {
        Lock turn = turns.computeIfAbsent(program, unused -> new ReentrantLock());
        turn.lockInterruptibly();
        try {
            Build build = builds.get(program);
            if (build == null) {
                build = compile.run();
                builds.put(program, build);
            }
            return build;
        } finally {
            turn.unlock();
        }
    }

    private interface Compile {
        Build run() throws InterruptedException;
    }

    /** Writes one input. Throws {@link AuthoringException} when the generator is missing or fails. */
    public void generate(long seed, int size, Path input) throws InterruptedException {
        Generator generator = problem.materials().generator();
        if (generator == null) {
            throw new AuthoringException(Phrase.of("generator.none"));
        }
        Program program = generator.program();
        List<String> args = generatorArgs(seed, size);
        Execution run = grader.run(
                ready(program, tool(program)), new Invocation(null, input, args, Map.of(), Limits.TOOL, urgency));
        if (run.failure() != null) {
            throw new AuthoringException(Phrase.of(
                    "generator.fails",
                    program.name(),
                    seed,
                    size,
                    FindingText.ending(run),
                    FindingText.quote(run.errors())));
        }
    }

    /** What each input validator has against a test. One whose language is not installed has nothing. */
    public List<Phrase> objections(TestCase test) throws IOException, InterruptedException {
        return objections(test, problem.materials().inputValidators());
    }

    List<Phrase> objections(TestCase test, List<Program> validators) throws IOException, InterruptedException {
        List<Phrase> objections = new ArrayList<>();
        for (Program validator : validators) {
            objection(test, validator, Limits.TOOL).ifPresent(objections::add);
        }
        return objections;
    }

    /** Whether every validator accepts a test within this time. One that meets a wild input may well never end. */
    public boolean accepts(TestCase test, Duration time) throws IOException, InterruptedException {
        for (Program validator : problem.materials().inputValidators()) {
            if (objection(test, validator, Limits.TOOL.withTime(time)).isPresent()) {
                return false;
            }
        }
        return true;
    }

    private Optional<Phrase> objection(TestCase test, Program validator, Limits limits)
            throws IOException, InterruptedException {
        if (!(tool(validator) instanceof Build.Ready ready)) {
            return Optional.empty();
        }
        Path said = newFile();
        List<String> args = Stream.concat(test.argsFor(validator).stream(), test.args().stream())
                .toList();
        Map<String, Path> files = test.files() == null ? Map.of() : SourceFolders.list(test.files());
        boolean grammar = grammar(validator).isPresent();
        // A grammar takes no arguments and reads no files.
        Execution run = grader.run(
                ready.executable(),
                new Invocation(
                        test.input(),
                        said,
                        grammar ? List.of() : args,
                        grammar ? Map.of() : files,
                        limits,
                        urgency,
                        !grammar));
        Phrase objection = run.exitedWith(grammar ? Checktestdata.VALID : validator.validStatus())
                ? null
                : Phrase.of(
                        "validator.rejects",
                        validator.name(),
                        run.exitedWith(0)
                                ? Phrase.of("validator.status-zero", validator.validStatus())
                                : FindingText.ending(run),
                        FindingText.quote(run.errors()) + FindingText.quote(FindingText.startOf(said)));
        Files.delete(said);
        return Optional.ofNullable(objection);
    }

    /**
     * Inputs from the problem's first Checktestdata validator, if it has one that works. The size bounds the counts and
     * lengths in them. Other validators may still have {@link #objections}.
     */
    public Optional<InputSource> grammarInputs() throws InterruptedException {
        for (Program validator : problem.materials().inputValidators()) {
            Optional<GrammarValidator> grammar = grammar(validator);
            if (grammar.isPresent()) {
                return Optional.of(grammar.get());
            }
        }
        return Optional.empty();
    }

    Optional<GrammarValidator> grammar(Program validator) throws InterruptedException {
        return tool(validator) instanceof Build.Ready ready
                        && ready.executable().language().equals(GrammarProgram.LANGUAGE)
                ? Optional.of(new GrammarValidator(grader, ready.executable(), urgency))
                : Optional.empty();
    }

    /** Throws {@link AuthoringException} when an input validator does not compile, and so would object to nothing. */
    public void requireValidators() throws InterruptedException {
        for (Program validator : problem.materials().inputValidators()) {
            if (tool(validator) instanceof Build.Rejected rejected) {
                throw doesNotCompile(validator, rejected);
            }
        }
    }

    /** Also throws when the problem has validators and none can run here, since no input could then be called valid. */
    public void requireWorkingValidator() throws InterruptedException {
        requireValidators();
        List<Program> validators = problem.materials().inputValidators();
        for (Program validator : validators) {
            if (tool(validator) instanceof Build.Ready) {
                return;
            }
        }
        if (!validators.isEmpty()) {
            ready(validators.get(0), tool(validators.get(0)));
        }
    }

    /** Has the reference solver write an answer. Throws {@link AuthoringException} when it is missing or fails. */
    public void solve(TestCase test, Path answer) throws InterruptedException {
        Program solver = reference()
                .orElseThrow(() -> new AuthoringException(Phrase.of("solution.no-reference")))
                .program();
        Execution run = grader.run(patientJudging(), ready(solver, solution(solver)), test, answer, urgency);
        if (run.failure() != null) {
            throw new AuthoringException(Phrase.of(
                    "solution.writes-no-answer",
                    solver.name(),
                    test.name(),
                    FindingText.ending(run),
                    FindingText.quote(run.errors())));
        }
    }

    /** With the limits under which answers are written. */
    public Judging patientJudging() {
        Limits own = problem.judging().limits();
        Limits limits = problem.materials().outputLimitStated() ? own : own.withOutput(Limits.TOOL.output());
        return problem.judging().withLimits(limits.withTime(TimeLimits.patience(problem)));
    }

    /** The solution that writes answers. */
    public Optional<ExampleSubmission> reference() throws InterruptedException {
        for (ExampleSubmission solver : solvers(problem)) {
            if (solver.reference() || solution(solver.program()) instanceof Build.Ready) {
                return Optional.of(solver);
            }
        }
        return Optional.empty();
    }

    private static Executable ready(Program program, Build build) {
        if (build instanceof Build.Ready ready) {
            return ready.executable();
        }
        if (build instanceof Build.Rejected rejected) {
            throw doesNotCompile(program, rejected);
        }
        throw new AuthoringException(
                Phrase.of("program.cannot-run", program.name(), ((Build.Unsupported) build).reason()));
    }

    private static AuthoringException doesNotCompile(Program program, Build.Rejected rejected) {
        return new AuthoringException(
                Phrase.of("program.does-not-compile", program.name(), FindingText.quote(rejected.message())));
    }

    @Override
    public void close() throws IOException {
        for (Build build : builds.values()) {
            if (build instanceof Build.Ready ready) {
                ready.executable().close();
            }
        }
        PathUtils.deleteDirectory(scratch);
    }
}
