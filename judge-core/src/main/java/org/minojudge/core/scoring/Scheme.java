package org.minojudge.core.scoring;

import java.util.List;
import java.util.Optional;
import org.minojudge.core.problem.Finding;
import org.minojudge.core.problem.Judging;
import org.minojudge.core.problem.ScoreRule;
import org.minojudge.core.problem.TestGroup;
import org.minojudge.core.verdict.TestResult;
import org.minojudge.core.verdict.Verdict;

/** One family of scoring rules, and one submission's results under it. */
interface Scheme {
    /** Why the rules cannot be applied, if so. The other methods may assume that they can. */
    List<Finding> flaws();

    /** The groups whose scores add up to the problem's. */
    List<TestGroup> subtasks();

    /** Infinite when there is no upper bound. */
    double maxScore(TestGroup group);

    /** Why the checker's score is against the rules, if it is. */
    Optional<String> objection(TestResult result);

    /** Takes the next result, unless it is of no account. */
    void add(TestResult result);

    /** Whether a test's result can still change the score or the verdict. */
    boolean matters(String test);

    double score(TestGroup group);

    Verdict verdict();

    /** Why the score that the results come to is against the rules, if it is. */
    Optional<String> excess();

    static Scheme of(Judging judging) {
        TestTree tree = new TestTree(judging);
        boolean legacy = tree.root().groups().anyMatch(group -> group.rule() instanceof ScoreRule.Legacy);
        return legacy ? new LegacyScheme(tree) : new PointsScheme(tree);
    }

    /** Compares with room for the rounding of sums and of scores printed with six decimals. */
    static boolean exceeds(double score, double limit) {
        return score > limit && score - limit > 1e-6 * Math.max(1, Math.abs(limit));
    }
}
