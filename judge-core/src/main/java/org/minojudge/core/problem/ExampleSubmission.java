package org.minojudge.core.problem;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.verdict.Verdict;

/**
 * A solution that comes with a problem, and what it must get.
 *
 * @param reference whether it writes the answers; true for one submission at most
 * @param hints for a known mistake, what to tell a learner who makes it, by language code
 */
public record ExampleSubmission(
        Program program, List<Expectation> expectations, boolean reference, Map<String, String> hints) {

    /**
     * A demand on the verdicts of some tests. As in the package format, MLE and OLE count as RTE.
     *
     * @param scope the names of the tests that it is about; empty for all of them
     * @param permitted every such test gets one of these
     * @param required at least one such test gets one of these; empty for no demand
     * @param firstFailureOnly whether tests after the first failed one are of no account, as in legacy packages
     */
    public record Expectation(
            Set<String> scope,
            Set<Verdict> permitted,
            Set<Verdict> required,
            boolean firstFailureOnly,
            @Nullable ScoreRange score) {}

    /** The score that {@code group} must get, bounds included; the empty name stands for the whole problem. */
    public record ScoreRange(String group, double least, double most) {}
}
