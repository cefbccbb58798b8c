package org.minojudge.core.grading;

import java.io.IOException;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.annotation.Api;
import org.minojudge.core.language.Catalogue;
import org.minojudge.core.language.Language;
import org.minojudge.core.language.PoolState;
import org.minojudge.core.language.ProgramFolders;
import org.minojudge.core.language.Source;
import org.minojudge.core.language.Toolchains;
import org.minojudge.core.problem.Checker;
import org.minojudge.core.problem.Judging;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.problem.Program;
import org.minojudge.core.problem.Task;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.sandbox.Sandbox;
import org.minojudge.core.sandbox.Workspace;
import org.minojudge.core.threads.Daemons;
import org.minojudge.core.verdict.Judgement;
import org.minojudge.core.verdict.TestResult;
import org.minojudge.core.verdict.Verdict;

/** The grader: everything that it compiles or runs is in the sandbox, and without one it does not start. */
@Api
public final class SandboxGrader implements Grader {
    private static final Logger LOG = System.getLogger(SandboxGrader.class.getName());

    private final Sandbox sandbox;
    private final Slots slots;
    private final Toolchains toolchains;
    private final CachingCompiler compiler;
    private final ExecutorService threads;
    private final StageTimes times;
    private final AtomicBoolean closed;

    private SandboxGrader(Sandbox sandbox, GraderSettings settings) throws IOException {
        this.sandbox = sandbox;
        slots = new Slots(settings.slots);
        toolchains = new Toolchains(
                sandbox,
                settings.javaHome,
                Catalogue.of(settings.languagesFile, settings.builtInLanguages),
                ProgramFolders.ofThisMachine(),
                settings.cache,
                settings.poolMemory,
                slots);
        compiler = new CachingCompiler(toolchains, slots);
        threads = Executors.newCachedThreadPool(Daemons.named("grader"));
        times = new StageTimes();
        closed = new AtomicBoolean();
    }

    /** The same grader, which keeps what it compiles. It lasts as long as the other, and is never closed itself. */
    SandboxGrader(SandboxGrader other, KeptBuilds builds) {
        sandbox = other.sandbox;
        slots = other.slots;
        toolchains = other.toolchains;
        compiler = other.compiler.keeping(builds);
        threads = other.threads;
        times = other.times;
        closed = other.closed;
    }

    /** Throws {@link JudgeFault}, with the cause and its cure, when there can be no sandbox. */
    public static SandboxGrader start(GraderSettings settings) {
        return Faults.uninterrupted(() -> {
            Sandbox sandbox = new Sandbox(settings.temporaryFolder, settings.hiddenFolders);
            try {
                sandbox.selfTest();
                return new SandboxGrader(sandbox, settings);
            } catch (IOException | InterruptedException | RuntimeException failure) {
                sandbox.close();
                throw failure;
            }
        });
    }

    /** For a grader that will live long: readies the compilers and a pool of JVMs, in the background. */
    public void warmUp() {
        Faults.uninterrupted(() -> {
            toolchains.warmUp();
            return true;
        });
        toolchains.expect(null, Limits.DEFAULT.memory(), Limits.DEFAULT.output(), 20);
    }

    /** Makes the class-data archives now, so that later processes with the same cache start faster. */
    public void fillCache() {
        toolchains.fillCache();
    }

    public StageTimes stageTimes() {
        return times;
    }

    public PoolState poolState() {
        return toolchains.poolState();
    }

    /** The id of the language that a file's extension stands for, whether or not it is installed. */
    public Optional<String> languageOf(String fileName) {
        return toolchains.languageOf(fileName);
    }

    Sandbox sandbox() {
        return sandbox;
    }

    CachingCompiler compiler() {
        return compiler;
    }

    Slots slots() {
        return slots;
    }

    Toolchains toolchains() {
        return toolchains;
    }

    @Override
    public List<Language> languages() {
        return toolchains.installations().stream()
                .flatMap(entry -> language(entry.id()).stream())
                .toList();
    }

    @Override
    public List<Language> likelyLanguages() {
        return Faults.uninterrupted(toolchains::likelyLanguages);
    }

    @Override
    public Optional<Language> language(String id) {
        return Faults.uninterrupted(() -> toolchains.language(id));
    }

    @Override
    public Judgement grade(Judging judging, Source source, GradeOptions options) throws InterruptedException {
        try {
            return gradeOrThrow(judging, source, options);
        } catch (MachineFault fault) {
            return machineFailed(fault, source.countedBytes(), options);
        }
    }

    @Override
    public Judgement gradeOrThrow(Judging judging, Source source, GradeOptions options) throws InterruptedException {
        return gradeOrThrow(judging, source, options, KnownResults.none());
    }

    Judgement gradeOrThrow(Judging judging, Source source, GradeOptions options, KnownResults known)
            throws InterruptedException {
        long start = System.nanoTime();
        try {
            expect(source.language(), judging);
            Build build = build(judging, source, options.urgency());
            times.add(StageTimes.Stage.COMPILING, start);
            if (build instanceof Build.Ready ready) {
                try (Executable executable = ready.executable()) {
                    return runTests(judging, executable, options, known);
                }
            }
            if (build instanceof Build.Rejected rejected) {
                return Judgement.untested(Verdict.CE, source.countedBytes(), rejected.message());
            }
            throw new MachineFault(((Build.Unsupported) build).reason());
        } catch (MachineFault fault) {
            throw fault;
        } catch (JudgeFault fault) {
            return judgeError(fault, source.countedBytes());
        } finally {
            times.add(StageTimes.Stage.GRADING, start);
        }
    }

    @Override
    public Judgement grade(Judging judging, Executable executable, GradeOptions options) throws InterruptedException {
        try {
            return runTests(judging, executable, options, KnownResults.none());
        } catch (MachineFault fault) {
            return machineFailed(fault, ((ReadySubmission) executable).sourceBytes(), options);
        } catch (JudgeFault fault) {
            return judgeError(fault, ((ReadySubmission) executable).sourceBytes());
        }
    }

    private Judgement runTests(Judging judging, Executable executable, GradeOptions options, KnownResults known)
            throws InterruptedException {
        if (judging.testCount() == 0) {
            throw new JudgeFault("The problem has no tests.");
        }
        if (TaskType.of(judging.task()) instanceof UnitTestsType exercise) {
            return exercise.judgeAll(judging.limits(), (ReadySubmission) executable, options, means());
        }
        TestRunner runner = new TestRunner(sandbox, judging, executable, times);
        return Faults.guarded(() -> {
            try (Referee referee = Referee.of(judging, compiler, options.urgency())) {
                return new TestSession(judging, runner, referee, slots, options, known)
                        .run(threads, ((ReadySubmission) executable).sourceBytes())
                        .withTimeLimit(
                                executable instanceof ProgramHandle program
                                        ? program.timeLimit(judging.limits())
                                        : null);
            }
        });
    }

    @Override
    public Survey survey(Judging judging, Urgency urgency) throws InterruptedException {
        if (!(TaskType.of(judging.task()) instanceof UnitTestsType exercise)) {
            throw new JudgeFault("The problem is no JUnit exercise.");
        }
        return Faults.guarded(() -> exercise.survey(judging.limits(), compiler, urgency, means()));
    }

    private UnitTestsType.Means means() {
        return new UnitTestsType.Means(toolchains, slots, threads);
    }

    static Judgement machineFailed(MachineFault fault, int sourceBytes, GradeOptions options) {
        options.listener().machineFailed(Faults.describe(fault));
        return judgeError(fault, sourceBytes);
    }

    private static Judgement judgeError(JudgeFault fault, int sourceBytes) {
        LOG.log(Level.DEBUG, "Judging failed", fault);
        return Judgement.untested(Verdict.JE, sourceBytes, Faults.describe(fault));
    }

    @Override
    public Build build(Source source, Urgency urgency) throws InterruptedException {
        return Faults.guarded(() -> compiler.source(Task.PLAIN, source, urgency));
    }

    @Override
    public Build build(Judging judging, Source source, Urgency urgency) throws InterruptedException {
        return Faults.guarded(() -> TaskType.of(judging.task()).build(judging, source, compiler, urgency));
    }

    @Override
    public Build buildSubmission(Program program, Urgency urgency) throws InterruptedException {
        return Faults.guarded(() -> compiler.example(Task.PLAIN, program, urgency));
    }

    @Override
    public Build buildSubmission(Judging judging, Program program, Urgency urgency) throws InterruptedException {
        return Faults.guarded(() -> TaskType.of(judging.task()).buildExample(judging, program, compiler, urgency));
    }

    @Override
    public Build buildTool(Program program, Urgency urgency) throws InterruptedException {
        return Faults.guarded(() -> compiler.tool(program, urgency));
    }

    @Override
    public Execution run(Executable executable, Invocation call) throws InterruptedException {
        if (!(executable instanceof ProgramHandle program)) {
            throw new JudgeFault("Only a program can be run on an input.");
        }
        return Faults.guarded(() -> {
            try (Slots.Slot slot = slots.acquire(call.urgency())) {
                return program.run(call);
            }
        });
    }

    @Override
    public Execution run(Judging judging, Executable executable, TestCase test, @Nullable Path output, Urgency urgency)
            throws InterruptedException {
        return singleTests().run(judging, executable, test, output, urgency);
    }

    @Override
    public TestResult test(
            Judging judging, Executable executable, TestCase test, @Nullable Path output, Urgency urgency)
            throws InterruptedException {
        return singleTests().attempt(judging, executable, test, output, urgency).result();
    }

    @Override
    public TestResult check(Judging judging, TestCase test, Path output, Urgency urgency) throws InterruptedException {
        return singleTests().check(judging, test, output, urgency);
    }

    SingleTests singleTests() {
        return new SingleTests(sandbox, slots, compiler, times);
    }

    @Override
    public void expect(Judging judging) {
        expect(null, judging);
        if (!(judging.checker() instanceof Checker.Tokens) && !closed.get()) {
            threads.execute(slots.forCaller(() -> {
                try {
                    Referee.of(judging, compiler, Urgency.BACKGROUND).close();
                } catch (IOException | InterruptedException | JudgeFault failure) {
                    LOG.log(Level.DEBUG, "A checker could not be built ahead of its use", failure);
                }
            }));
        }
    }

    private void expect(@Nullable String language, Judging judging) {
        if (TaskType.of(judging.task()) instanceof UnitTestsType exercise && !closed.get()) {
            exercise.expect(judging.limits(), toolchains);
        }
        int runs = TaskType.of(judging.task()).plainRuns()
                * (int) judging.judgedTests().stream()
                        .filter(test -> test.files() == null)
                        .count();
        if (runs > 0) {
            toolchains.expect(
                    language, judging.limits().memory(), judging.limits().output(), runs);
        }
    }

    @Override
    public Errand workFor(long person) {
        return slots.workFor(person);
    }

    @Override
    public void selfTest() throws IOException, InterruptedException {
        Path folder = sandbox.workspace().newFolder();
        try {
            // A full disk still has room for a folder.
            Files.write(folder.resolve("room"), new byte[1 << 16]);
        } finally {
            Workspace.delete(folder);
        }
        sandbox.selfTest();
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            Daemons.stop(threads);
            toolchains.close();
            compiler.close();
            sandbox.close();
        }
    }
}
