package org.minojudge.core.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.language.Language;
import org.minojudge.core.language.Launch;
import org.minojudge.core.language.Launchable;
import org.minojudge.core.language.ProgramPurpose;
import org.minojudge.core.language.Symptoms;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.problem.Task;
import org.minojudge.core.sandbox.Box;
import org.minojudge.core.sandbox.BoxRequest;
import org.minojudge.core.sandbox.Budget;
import org.minojudge.core.sandbox.RunFacts;
import org.minojudge.core.size.DataSize;
import org.minojudge.core.verdict.CrashKind;
import org.minojudge.core.verdict.Verdict;

/** A handle on a compiled program. The program is discarded when its last handle is closed. */
final class ProgramHandle implements ReadySubmission {
    private static final Duration LEAST_GRACE = Duration.ofMillis(300);

    private final Origin origin;
    private final Launchable compiled;
    private final AtomicInteger handles;
    private final boolean patient;
    private final AtomicBoolean closed = new AtomicBoolean();

    /**
     * @param language null for a program with scripts
     * @param task the one that it was built for
     */
    record Origin(String languageId, @Nullable Language language, ProgramPurpose role, Task task, int sourceBytes) {}

    ProgramHandle(Origin origin, Launchable compiled) {
        this(origin, compiled, new AtomicInteger(1), true);
    }

    private ProgramHandle(Origin origin, Launchable compiled, AtomicInteger handles, boolean patient) {
        this.origin = origin;
        this.compiled = compiled;
        this.handles = handles;
        this.patient = patient;
    }

    ProgramHandle share() {
        handles.incrementAndGet();
        return new ProgramHandle(origin, compiled, handles, patient);
    }

    /** Another handle, whose runs are stopped as soon after their time limit as any are. */
    ProgramHandle impatient() {
        handles.incrementAndGet();
        return new ProgramHandle(origin, compiled, handles, false);
    }

    private boolean isTool() {
        return origin.role() == ProgramPurpose.TOOL;
    }

    @Override
    public int sourceBytes() {
        return origin.sourceBytes();
    }

    @Override
    public boolean fits(Task task) {
        return hasIncludedFiles(task).equals(hasIncludedFiles(origin.task()));
    }

    /** Empty for a task that takes no program. */
    private Optional<Boolean> hasIncludedFiles(Task task) {
        return task.sourceRules().map(rules -> !rules.included().isEmpty());
    }

    @Override
    public String language() {
        return origin.languageId();
    }

    Launchable compiled() {
        return compiled;
    }

    Box launch(Launch launch) throws IOException, InterruptedException {
        return compiled.launch(launch);
    }

    Launch launching(Limits limits) {
        Launch launch = new Launch(limits.memory(), limits.output());
        return isTool() ? launch.asTool() : launch;
    }

    Execution run(Invocation call) throws IOException, InterruptedException {
        Launch launch = launching(call.limits()).input(call.input()).args(call.args());
        String start = call.amongOwnFiles() ? BoxRequest.AMONG + "/" : "";
        call.files().forEach((name, file) -> launch.files(Map.of(start + name, file)));
        try (Box box = launch(call.amongOwnFiles() ? launch.among(parts()) : launch)) {
            RunFacts facts = box.await(budget(call.limits()));
            TestContext.copy(box.output(), call.output());
            return assess(facts, call.limits());
        }
    }

    DataSize workingFilesSize() {
        return compiled.workingFilesSize();
    }

    @Override
    public List<Path> parts() throws IOException {
        try (Stream<Path> entries = Files.list(compiled.folder())) {
            return entries.toList();
        }
    }

    boolean isIntact() {
        return compiled.isIntact();
    }

    Duration timeLimit(Limits limits) {
        Language language = origin.language();
        return isTool() || language == null ? limits.time() : limits.timeFor(language);
    }

    Budget budget(Limits limits) {
        Duration limit = timeLimit(limits);
        return patient ? budget(limit) : Budget.of(limit).withCpu(limit.plus(LEAST_GRACE));
    }

    /** More than the limit, so that a run which a busy machine has slowed can be told from an endless one. */
    static Budget budget(Duration limit) {
        return Budget.of(limit).withCpu(limit.plus(Collections.max(List.of(limit.dividedBy(2), LEAST_GRACE))));
    }

    /** Turns the facts of a run into its failure, if it has one. */
    Execution assess(RunFacts facts, Limits limits) {
        Verdict failure = failure(facts, compiled.symptoms(), timeLimit(limits), limits.memory());
        CrashKind crash = failure == Verdict.RTE ? compiled.symptoms().crash(facts, limits.memory()) : null;
        return new Execution(failure, crash, facts.exitStatus(), facts.cpu(), facts.memory(), facts.errors());
    }

    static @Nullable Verdict failure(RunFacts facts, Symptoms symptoms, Duration timeLimit, DataSize memory) {
        return switch (facts.ending()) {
            case MEMORY -> Verdict.MLE;
            case OUTPUT -> Verdict.OLE;
            case CPU_TIME -> {
                if (symptoms.overflowedSlowly(facts)) {
                    yield Verdict.RTE;
                }
                // A runtime that has given up for lack of memory can still be dying when its time runs out.
                boolean lackedMemory = symptoms.reportsOutOfMemory(facts) || symptoms.filledHeap(facts, memory);
                yield lackedMemory ? Verdict.MLE : Verdict.TLE;
            }
            case WALL_TIME, STOPPED -> Verdict.TLE;
            case EXITED -> {
                if (facts.exitStatus() != 0 && symptoms.reportsOutOfMemory(facts)) {
                    yield Verdict.MLE;
                }
                if (facts.cpu().compareTo(timeLimit) > 0 && !symptoms.overflowedSlowly(facts)) {
                    yield Verdict.TLE;
                }
                yield facts.exitStatus() == 0 ? null : Verdict.RTE;
            }
        };
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true) && handles.decrementAndGet() == 0) {
            compiled.discard();
        }
    }
}
