package org.minojudge.core.coaching;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.authoring.AuthoringException;
import org.minojudge.core.authoring.Workshop;
import org.minojudge.core.coaching.Help.Outcome;
import org.minojudge.core.grading.Build;
import org.minojudge.core.grading.Executable;
import org.minojudge.core.grading.Grader;
import org.minojudge.core.grading.Inspection;
import org.minojudge.core.grading.JudgeFault;
import org.minojudge.core.grading.Urgency;
import org.minojudge.core.language.Source;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.Program;
import org.minojudge.core.verdict.Verdict;

/**
 * Help for learners. Every call blocks, runs behind real submissions, and ends when its thread is interrupted. A
 * {@code bank} is a folder that belongs to one version of one problem. Any number of calls may share it, and it may be
 * deleted while none is running. Whether help is allowed is for the caller to decide.
 */
public final class Coach {
    public static final Duration DEFAULT_BUDGET = Duration.ofSeconds(30);

    private static final int PREPARED_CASES = 128;

    private final Grader grader;
    private final Clock clock;

    public Coach(Grader grader, Clock clock) {
        this.grader = grader;
        this.clock = clock;
    }

    /** Hears of a search's progress, one call at a time but from any thread. It must not block. */
    public interface Listener {
        void tried(int cases);

        /** The search is over. Naming the mistake may take some seconds more, so a page can show this meanwhile. It comes again when a picture has been added. */
        default void found(Counterexample counterexample) {}

        /** What is known before the hint or the growth, each of which takes some seconds more. */
        default void explained(Help soFar) {}
    }

    /**
     * What to search for.
     *
     * @param verdict the one that the submission got, which the failure is to explain
     * @param round how many searches have found nothing before; each round tries other inputs
     * @param budget for the search; shrinking, the hint and the diagnosis come after it
     * @param withheld inputs to keep back as the problem's hidden tests are, such as those of its later versions
     */
    public record Question(Source source, Verdict verdict, int round, Duration budget, List<Path> withheld) {
        public Question(Source source, Verdict verdict, int round, Duration budget) {
            this(source, verdict, round, budget, List.of());
        }
    }

    /** Whether a problem has what a search needs: a right solution, and a generator or a validator. */
    public static boolean canHelp(Problem problem) {
        return (problem.materials().generator() != null
                        || !problem.materials().inputValidators().isEmpty())
                && suits(problem)
                && !Workshop.solvers(problem).isEmpty();
    }

    /** Whether a test is one input and one output of a program, as a search needs. */
    public static boolean suits(Problem problem) {
        return problem.judging().task().checksOneOutput()
                && problem.judging().task().sourceRules().isPresent()
                && Workshop.testsAreInputs(problem);
    }

    /**
     * Fills a bank ahead, which makes searches several times faster. Throws {@link AuthoringException} when one of the
     * problem's programs fails.
     */
    public void prepare(Problem problem, Path bank) throws IOException, InterruptedException {
        if (!canHelp(problem)) {
            return;
        }
        try (Tools tools = new Tools(problem, grader, List.of())) {
            Optional<Origin> origin = tools.origin(0);
            if (origin.isPresent()) {
                CaseBank cases = new CaseBank(tools, origin.get(), bank);
                CaseOrder schedule = origin.get().schedule(0);
                Set<String> seen = new HashSet<>();
                boolean more = true;
                while (more && seen.size() < PREPARED_CASES) {
                    more = !cases.next(schedule, seen).isEmpty();
                }
                new MistakeMatcher(tools, cases).prepare();
                cases.large(1, 0);
            }
        }
    }

    /**
     * Looks for a small input on which a submission fails, and then for the known mistake behind it. Throws {@link
     * JudgeFault} when the sandbox or the checker fails.
     */
    public Help help(Problem problem, Path bank, Question question, Listener listener)
            throws IOException, InterruptedException {
        return inquire(
                problem,
                () -> {
                    Build build = grader.build(problem.judging(), question.source(), Urgency.BACKGROUND);
                    return question.verdict() == Verdict.TLE && build instanceof Build.Ready ready
                            ? new Build.Ready(Inspection.withLeastGrace(ready.executable()))
                            : build;
                },
                question.round(),
                question.withheld(),
                (tools, origin, submission) -> new Inquiry(
                                tools,
                                new CaseBank(tools, origin, bank),
                                new SoughtFailure(question.verdict(), false),
                                question.round(),
                                question.budget(),
                                submission,
                                clock,
                                listener)
                        .answer(question.source()));
    }

    /** Looks for an input on which an accepted submission crashes or the checker rejects its output, and explains nothing. */
    public Help disagreement(Problem problem, Path bank, Source accepted, Duration budget)
            throws IOException, InterruptedException {
        return disagreement(problem, bank, () -> grader.build(problem.judging(), accepted, Urgency.BACKGROUND), budget);
    }

    /** The same for one of the problem's own solutions. */
    public Help disagreement(Problem problem, Path bank, Program accepted, Duration budget)
            throws IOException, InterruptedException {
        return disagreement(
                problem, bank, () -> grader.buildSubmission(problem.judging(), accepted, Urgency.BACKGROUND), budget);
    }

    private Help disagreement(Problem problem, Path bank, Builder builder, Duration budget)
            throws IOException, InterruptedException {
        return inquire(
                problem,
                builder,
                0,
                List.of(),
                (tools, origin, submission) -> new Inquiry(
                                tools,
                                new CaseBank(tools, origin, bank),
                                SoughtFailure.HOLES,
                                0,
                                budget,
                                submission,
                                clock,
                                cases -> {})
                        .answer(null));
    }

    private interface Builder {
        Build build() throws InterruptedException;
    }

    private interface Search {
        Help run(Tools tools, Origin origin, Executable submission) throws IOException, InterruptedException;
    }

    private Help inquire(Problem problem, Builder builder, int round, List<Path> withheld, Search search)
            throws IOException, InterruptedException {
        if (!canHelp(problem)) {
            return Help.without(Outcome.NOT_AVAILABLE, 0, "");
        }
        if (!(builder.build() instanceof Build.Ready ready)) {
            return Help.without(Outcome.FAILED, 0, "The submission does not compile here.");
        }
        try (Executable submission = ready.executable();
                Tools tools = new Tools(problem, grader, withheld)) {
            Optional<Origin> origin = tools.origin(round);
            return origin.isEmpty()
                    ? Help.without(Outcome.NOT_AVAILABLE, 0, "")
                    : search.run(tools, origin.get(), submission);
        }
    }

    /** A safe SVG picture of an input, such as a sample's; empty when the problem has no visualizer, or it fails. */
    public Optional<String> picture(Problem problem, Path input, Path answer, @Nullable Path output)
            throws IOException, InterruptedException {
        try (Workshop workshop = new Workshop(problem, grader, Urgency.BACKGROUND)) {
            return new Pictures(problem, grader, workshop).draw(input, answer, output);
        }
    }
}
