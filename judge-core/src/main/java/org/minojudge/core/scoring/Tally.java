package org.minojudge.core.scoring;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.problem.Judging;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.verdict.Judgement;
import org.minojudge.core.verdict.TestResult;
import org.minojudge.core.verdict.Verdict;

/** Takes one submission's results in the order of the tests, and adds them up. Not thread-safe. */
public final class Tally {
    private final List<TestResult> results = new ArrayList<>();
    private final Judging judging;
    private final boolean allTests;
    private @Nullable TestResult firstFailure;

    /** With {@code allTests} nothing is skipped, and the verdict and score are still those of a run that skips. */
    public Tally(Judging judging, boolean allTests) {
        this.judging = judging;
        this.allTests = allTests;
    }

    /** Whether a later test must still run, given the results so far. Once false for a test, it stays false. */
    public boolean needs(TestCase test) {
        return allTests || judging.scoring() || firstFailure == null;
    }

    public void add(TestResult result) {
        results.add(result);
        if (result.verdict() == Verdict.JE || (firstFailure == null && result.verdict() != Verdict.AC)) {
            firstFailure = result;
        }
    }

    public Judgement finish(int sourceBytes) {
        if (firstFailure == null) {
            return new Judgement(Verdict.AC, null, List.of(), sourceBytes, "", results);
        }
        return new Judgement(firstFailure.verdict(), null, List.of(), sourceBytes, explain(firstFailure), results);
    }

    private static String explain(TestResult failure) {
        if (failure.verdict() == Verdict.JE) {
            return failure.name() + ": " + failure.evidence().judgeMessage();
        }
        return failure.crash() == null ? "" : failure.crash().description();
    }
}
