package org.minojudge.core.grading;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.language.Language;
import org.minojudge.core.language.ProgramPurpose;
import org.minojudge.core.language.Source;
import org.minojudge.core.problem.Exercise;
import org.minojudge.core.problem.Judging;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.problem.Program;
import org.minojudge.core.problem.Task;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.reuse.ReuseKey;
import org.minojudge.core.reuse.ReuseStore;
import org.minojudge.core.sandbox.Sandbox;
import org.minojudge.core.verdict.Judgement;
import org.minojudge.core.verdict.TestResult;
import org.minojudge.core.verdict.Verdict;

/**
 * A grader for the length of one job, which does no work that the job's owner has had done before.
 *
 * <p>A result is kept under all that decides it ({@link WorkKeys}), and only if it was clear of the limits ({@link Margins}).
 * Verdicts and scores are never kept, but added up anew. The store may lose anything at any time, which costs only a run.
 * Closing this saves the job's results, and leaves the real grader open.
 */
public final class ReusingGrader implements Grader {
    private static final String CHECKS = "checks";
    private static final String SURVEYS = "surveys";

    private final SandboxGrader grader;
    private final KeptWork work;
    private final WorkKeys keys;

    private ReusingGrader(SandboxGrader real, KeptWork work) {
        this.work = work;
        keys = new WorkKeys(real.toolchains(), real.compiler(), work.store.digests());
        grader = new SandboxGrader(real, new KeptBuilds(work, keys));
    }

    /** Only the results of this {@code owner}, such as one submission or one problem, are ever used. */
    public static ReusingGrader open(Grader grader, ReuseStore store, String owner, ReuseMode mode)
            throws InterruptedException {
        SandboxGrader real = (SandboxGrader) grader;
        if (Faults.guarded(() -> isExposed(real.sandbox(), store.folder().toAbsolutePath()))) {
            // Submissions could read whatever was kept there.
            return new ReusingGrader(real, new KeptWork(store, owner, ReuseMode.NONE));
        }
        if (mode == ReuseMode.CHANGES || mode == ReuseMode.FULL_RUN) {
            store.awaitSaved(owner);
        }
        return new ReusingGrader(real, new KeptWork(store, owner, mode));
    }

    private static boolean isExposed(Sandbox sandbox, Path folder) throws IOException {
        try {
            return sandbox.exposes(folder);
        } catch (FileSystemException notMadeYet) {
            return folder.getParent() != null && isExposed(sandbox, folder.getParent());
        }
    }

    @Override
    public Judgement gradeOrThrow(Judging judging, Source source, GradeOptions options) throws InterruptedException {
        KeptJudging kept = KeptJudging.of(work, keys, judging, source);
        boolean looksFirst = work.mode != ReuseMode.NEW_SUBMISSION;
        if (looksFirst) {
            kept.look();
            Optional<Judgement> earlier = kept.recall(options);
            if (earlier.isPresent()) {
                if (!earlier.get().tests().isEmpty()) {
                    options.listener().testing(judging.testCount());
                    earlier.get().tests().forEach(options.listener()::tested);
                }
                return earlier.get();
            }
        }
        Judgement judgement = kept.run(grader, options);
        work.save(() -> {
            if (!looksFirst) {
                kept.look();
            }
            kept.keep(judgement);
        });
        return judgement;
    }

    /** The judgement, if earlier results settle all of it. This compiles nothing, runs nothing and takes no slot. */
    public Optional<Judgement> recall(Judging judging, Source source, GradeOptions options)
            throws InterruptedException {
        KeptJudging kept = KeptJudging.of(work, keys, judging, source);
        kept.look();
        return kept.recall(options);
    }

    @Override
    public Judgement grade(Judging judging, Source source, GradeOptions options) throws InterruptedException {
        try {
            return gradeOrThrow(judging, source, options);
        } catch (MachineFault fault) {
            return SandboxGrader.machineFailed(fault, source.countedBytes(), options);
        }
    }

    @Override
    public Judgement grade(Judging judging, Executable executable, GradeOptions options) throws InterruptedException {
        return grader.grade(judging, real(executable), options);
    }

    @Override
    public Survey survey(Judging judging, Urgency urgency) throws InterruptedException {
        if (!(judging.task() instanceof Task.UnitTests task)) {
            return grader.survey(judging, urgency);
        }
        Exercise exercise = task.exercise();
        Optional<KeptWork.Place> place = work.place(work.sheet(SURVEYS), () -> {
            Source reference = Source.ofPaths(Exercise.LANGUAGE, exercise.filesIn(Exercise.SOLUTION));
            return keys.submission(ProgramPurpose.EXAMPLE, task, reference)
                    + keys.exercise(judging, exercise.withSettled(null));
        });
        Optional<Survey> earlier = place.flatMap(found -> found.recall(Survey.class));
        if (earlier.isPresent()) {
            return earlier.get();
        }
        Survey survey = grader.survey(judging, urgency);
        if (place.isPresent()
                && survey.broken().isEmpty()
                && KeptExercise.isClear(survey.judgement(), judging, exercise)) {
            place.get().keep(survey);
        }
        return survey;
    }

    @Override
    public Build build(Source source, Urgency urgency) throws InterruptedException {
        return grader.build(source, urgency);
    }

    @Override
    public Build build(Judging judging, Source source, Urgency urgency) throws InterruptedException {
        return grader.build(judging, source, urgency);
    }

    @Override
    public Build buildSubmission(Program program, Urgency urgency) throws InterruptedException {
        return grader.buildSubmission(program, urgency);
    }

    @Override
    public Build buildSubmission(Judging judging, Program program, Urgency urgency) throws InterruptedException {
        KeptProgram.Builder builder = () -> grader.buildSubmission(judging, program, urgency);
        if (judging.task() instanceof Task.UnitTests) {
            return builder.build();
        }

        Build build = KeptProgram.build(work, () -> keys.example(judging.task(), program), builder);
        if (build instanceof Build.Ready ready && ready.executable() instanceof Answers answers) {
            return new Build.Ready(
                    KeptProgram.of(answers, work.sheet(Faults.guarded(() -> WorkKeys.of(answers.files())))));
        }
        return build;
    }

    @Override
    public Build buildTool(Program program, Urgency urgency) throws InterruptedException {
        return KeptProgram.build(work, () -> keys.tool(program), () -> grader.buildTool(program, urgency));
    }

    @Override
    public Execution run(Executable executable, Invocation call) throws InterruptedException {
        KeptRuns.Running running = () -> grader.run(real(executable), call);
        return executable instanceof KeptProgram program
                ? new KeptRuns(work)
                        .run(
                                program,
                                () -> keys.call(call, program.language()),
                                margins(call.limits()),
                                call.output(),
                                running)
                : running.run();
    }

    @Override
    public Execution run(Judging judging, Executable executable, TestCase test, @Nullable Path output, Urgency urgency)
            throws InterruptedException {
        KeptRuns.Running running = () -> grader.run(judging, real(executable), test, output, urgency);
        if (!(executable instanceof KeptProgram program) || program.language().equals(Source.ANSWERS)) {
            return running.run();
        }
        WorkKeys.Key key = () -> new ReuseKey()
                .add("run", keys.conditions(judging, program.language()), keys.input(test), output == null)
                .finish();
        Limits limits = TaskType.of(judging.task()).limitsOfPrograms(judging.limits());
        return new KeptRuns(work).run(program, key, margins(limits), output, running);
    }

    private static Margins margins(Limits limits) {
        return new Margins(limits.time(), limits.memory());
    }

    @Override
    public TestResult test(
            Judging judging, Executable executable, TestCase test, @Nullable Path output, Urgency urgency)
            throws InterruptedException {
        if (!(executable instanceof KeptProgram program) || output != null) {
            return grader.test(judging, real(executable), test, output, urgency);
        }
        Answers answers = program.language().equals(Source.ANSWERS) ? (Answers) program.built() : null;
        Optional<KeptWork.Place> place = work.place(
                program.sheet(),
                () -> new ReuseKey()
                        .add(keys.conditions(judging, program.language()), keys.checker(judging.checker()))
                        .add(keys.test(judging, test), answers == null ? "" : WorkKeys.answerTo(test, answers))
                        .finish());
        Optional<TestResult> earlier = place.flatMap(found -> found.recall(TestResult.class));
        if (earlier.isPresent()) {
            return KeptSubmission.reusedFor(earlier.get(), test, 1);
        }
        TestRunner.Attempt attempt = grader.singleTests().attempt(judging, program.built(), test, null, urgency);
        if (place.isPresent() && attempt.clear()) {
            place.get().keep(attempt.result());
        }
        return attempt.result();
    }

    @Override
    public TestResult check(Judging judging, TestCase test, Path output, Urgency urgency) throws InterruptedException {
        Optional<KeptWork.Place> place = work.place(
                work.sheet(CHECKS),
                () -> new ReuseKey()
                        .add(
                                keys.checker(judging.checker()),
                                keys.test(judging, test),
                                keys.files().of(output))
                        .finish());
        Optional<TestResult> earlier = place.flatMap(found -> found.recall(TestResult.class));
        if (earlier.isPresent()) {
            return KeptSubmission.reusedFor(earlier.get(), test, 1);
        }
        TestResult result = grader.check(judging, test, output, urgency);
        if (place.isPresent() && result.verdict() != Verdict.JE) {
            place.get().keep(result);
        }
        return result;
    }

    private static Executable real(Executable executable) throws InterruptedException {
        return executable instanceof KeptProgram program ? program.built() : executable;
    }

    @Override
    public List<Language> languages() {
        return grader.languages();
    }

    @Override
    public List<Language> likelyLanguages() {
        return grader.likelyLanguages();
    }

    @Override
    public Optional<Language> language(String id) {
        return grader.language(id);
    }

    @Override
    public void expect(Judging judging) {
        grader.expect(judging);
    }

    @Override
    public Errand workFor(long person) {
        return grader.workFor(person);
    }

    @Override
    public void selfTest() throws IOException, InterruptedException {
        grader.selfTest();
    }

    @Override
    public void close() {
        work.finish();
    }
}
