package org.minojudge.core.coaching;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.minojudge.core.authoring.AuthoringException;
import org.minojudge.core.authoring.Workshop;
import org.minojudge.core.grading.Build;
import org.minojudge.core.grading.Executable;
import org.minojudge.core.grading.Grader;
import org.minojudge.core.grading.Urgency;
import org.minojudge.core.language.BuiltInLanguages;
import org.minojudge.core.problem.ExampleSubmission;
import org.minojudge.core.problem.Phrase;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.verdict.Verdict;

/**
 * The problem's right solutions, for inputs that no setter has seen. A validator may let through what the statement
 * rules out, so an input on which they fail or differ is of no use, and is no fault.
 */
final class Solvers {
    private static final int SECOND_OPINIONS = 2;

    private final Problem problem;
    private final Grader grader;
    private final Workshop workshop;
    private final List<ExampleSubmission> quickestFirst;

    Solvers(Problem problem, Grader grader, Workshop workshop) {
        this.problem = problem;
        this.grader = grader;
        this.workshop = workshop;
        quickestFirst = Workshop.rightSolutions(problem).stream()
                .sorted(Comparator.comparing((ExampleSubmission one) -> !one.reference())
                        .thenComparingInt(Solvers::rank))
                .toList();
    }

    private static int rank(ExampleSubmission solution) {
        return BuiltInLanguages.ofFile(solution.program().name())
                .map(id -> BuiltInLanguages.referenceRank(id).orElse(Integer.MAX_VALUE))
                .orElse(Integer.MAX_VALUE);
    }

    /** Throws {@link AuthoringException} when none can run here. */
    Executable reference() throws InterruptedException {
        return working(1).stream()
                .findFirst()
                .orElseThrow(() -> new AuthoringException(Phrase.of("solution.no-reference")));
    }

    boolean answer(TestCase test, Path answer) throws InterruptedException {
        return grader.run(problem.judging(), reference(), test, answer, Urgency.BACKGROUND)
                        .failure()
                == null;
    }

    /** Whether the checker accepts the reference's answer, and no other right solution prints a wrong one or crashes. */
    boolean agreeOn(Case one) throws IOException, InterruptedException {
        for (Executable solution : working(1 + SECOND_OPINIONS)) {
            Verdict verdict = grader.test(problem.judging(), solution, one.test(), null, Urgency.BACKGROUND)
                    .verdict();
            if (verdict != Verdict.AC && verdict != Verdict.TLE && verdict != Verdict.MLE) {
                return false;
            }
        }
        return true;
    }

    /** Whether the reference is accepted on it, given the time that it had to write the answer. */
    boolean referenceAgreesOn(Case one) throws InterruptedException {
        return grader.test(workshop.patientJudging(), reference(), one.test(), null, Urgency.BACKGROUND)
                        .verdict()
                == Verdict.AC;
    }

    private List<Executable> working(int most) throws InterruptedException {
        List<Executable> built = new ArrayList<>();
        for (ExampleSubmission solution : quickestFirst) {
            if (built.size() < most && workshop.solution(solution.program()) instanceof Build.Ready ready) {
                built.add(ready.executable());
            }
        }
        return built;
    }
}
