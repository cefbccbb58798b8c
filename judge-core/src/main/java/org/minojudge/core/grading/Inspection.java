package org.minojudge.core.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.language.CompileFailure;
import org.minojudge.core.language.Launchable;
import org.minojudge.core.language.OwnFiles;
import org.minojudge.core.language.Probes;
import org.minojudge.core.language.Source;
import org.minojudge.core.language.Specimen;
import org.minojudge.core.problem.Judging;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.problem.Task;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.sandbox.Box;
import org.minojudge.core.sandbox.Budget;
import org.minojudge.core.sandbox.RunFacts;
import org.minojudge.core.sandbox.Workspace;
import org.minojudge.core.size.DataSize;
import org.minojudge.core.verdict.CrashKind;

/** Runs one submission under its language's instruments, in the background. Nothing here is judged, or counted in any figure. */
public final class Inspection implements AutoCloseable {
    private static final String SAMPLES = ".samples";
    private static final DataSize LONGEST_TEXT = DataSize.ofMebibytes(8);
    /** A sanitizer pads every block, holds freed ones back, and keeps a shadow of them all. */
    private static final DataSize SANITIZERS_OWN = DataSize.ofMebibytes(128);

    private static final Budget READING_TIME = Budget.of(Duration.ofSeconds(10));

    private final SandboxGrader grader;
    private final Limits limits;
    private final Task.Batch task;
    private final ProgramHandle submission;
    private final Specimen specimen;
    private @Nullable Launchable rebuilt;

    /**
     * How a run with an instrument went. Both texts are the program's to write, so neither can be trusted.
     *
     * @param wasRefusedMemory whether the runtime said that an allocation failed
     */
    public record Observation(
            RunFacts.Ending ending,
            DataSize memory,
            boolean wasRefusedMemory,
            boolean hadSegmentationFault,
            String errors,
            String samples) {}

    private Inspection(
            SandboxGrader grader, Limits limits, Task.Batch task, ProgramHandle submission, Specimen specimen) {
        this.grader = grader;
        this.limits = limits;
        this.task = task;
        this.submission = submission;
        this.specimen = specimen;
    }

    /** Empty unless the submission is a program that reads one input and writes one output. */
    public static Optional<Inspection> of(Grader grader, Judging judging, Source source, Executable submission)
            throws InterruptedException {
        if (!(grader instanceof SandboxGrader own
                && judging.task() instanceof Task.Batch task
                && submission instanceof ProgramHandle program)) {
            return Optional.empty();
        }
        return Faults.guarded(() -> {
            try {
                Specimen specimen = own.toolchains()
                        .specimen(
                                source,
                                new SourceRuleCheck(task.sources(), own.toolchains()).providedFor(source.language()),
                                program.compiled());
                return Optional.of(new Inspection(own, judging.limits(), task, program, specimen));
            } catch (CompileFailure notThisSource) {
                return Optional.empty();
            }
        });
    }

    /**
     * Takes over a submission that is known to pass its limits, and returns it with its runs stopped sooner: nobody needs
     * to know by how much it passes them.
     */
    public static Executable withLeastGrace(Executable submission) {
        if (!(submission instanceof ProgramHandle program)) {
            return submission;
        }
        try (program) {
            return program.impatient();
        }
    }

    public Probes probes() {
        return specimen.probes();
    }

    public OwnFiles ownFiles() {
        return specimen.ownFiles();
    }

    public Duration timeLimit() {
        return submission.timeLimit(limits);
    }

    public DataSize memoryLimit() {
        return limits.memory();
    }

    /** Empty when the language lacks the instrument, or the program cannot be built with it on this machine. */
    public Optional<Observation> observe(Probes.@Nullable Instrument instrument, TestCase test, Budget budget)
            throws InterruptedException {
        return Faults.guarded(() -> {
            discard(rebuilt);
            rebuilt = null;
            if (instrument == null) {
                return Optional.empty();
            }
            if (!instrument.compile().isEmpty()) {
                try (Slots.Slot slot = grader.slots().acquire(Urgency.BACKGROUND)) {
                    rebuilt = specimen.build(instrument);
                } catch (CompileFailure noRuntime) {
                    return Optional.empty();
                }
            }
            return Optional.of(run(instrument, test, budget));
        });
    }

    private Observation run(Probes.Instrument instrument, TestCase test, Budget budget)
            throws IOException, InterruptedException {
        Launchable program = rebuilt == null ? submission.compiled() : rebuilt;
        DataSize memory = instrument.equals(probes().sanitizer())
                ? limits.memory().plus(limits.memory()).plus(SANITIZERS_OWN)
                : limits.memory();
        try (Slots.Slot slot = grader.slots().acquire(Urgency.BACKGROUND)) {
            TestContext bench = new TestContext(
                    submission,
                    new Limits(limits.time(), memory, limits.output()),
                    slot,
                    grader.sandbox().workspace(),
                    new StageTimes(),
                    null);
            try (SubmissionRun run = new SubmissionRun(
                    bench,
                    task.files(),
                    test,
                    null,
                    launch -> specimen.launch(program, launch, instrument, limits.memory()))) {
                RunFacts facts = run.box().await(budget);
                Optional<Path> samples = run.box().scratch().file(SAMPLES);
                return new Observation(
                        facts.ending(),
                        facts.memory(),
                        program.symptoms().reportsOutOfMemory(facts),
                        program.symptoms().crash(facts, limits.memory()) == CrashKind.SEGMENTATION_FAULT,
                        facts.errors(),
                        samples.isPresent() ? startOf(samples.get()) : "");
            }
        }
    }

    /** What a command prints of the program as it was last built; nothing if there is no such command or build. */
    public String read(List<String> command, String input) throws InterruptedException {
        Launchable program = rebuilt;
        if (program == null || command.isEmpty()) {
            return "";
        }
        return Faults.guarded(() -> {
            Path folder = grader.sandbox().workspace().newFolder();
            try (Slots.Slot slot = grader.slots().acquire(Urgency.BACKGROUND);
                    Box box = grader.sandbox().open(specimen.reading(program, command))) {
                box.feed(Files.writeString(folder.resolve("input"), input));
                box.start();
                box.await(READING_TIME);
                return startOf(box.output());
            } finally {
                Workspace.delete(folder);
            }
        });
    }

    private static String startOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes((int) LONGEST_TEXT.bytes()), UTF_8);
        }
    }

    private static void discard(@Nullable Launchable program) {
        if (program != null) {
            program.discard();
        }
    }

    @Override
    public void close() {
        discard(rebuilt);
        specimen.close();
    }
}
