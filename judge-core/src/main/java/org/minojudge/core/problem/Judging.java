package org.minojudge.core.problem;

import java.util.List;

/**
 * All that the grader needs.
 *
 * @param interactive whether the checker talks to the submission while it runs
 * @param scoring whether a judgement has a score
 * @param judgeSamples whether the samples run before the hidden tests, or are only shown
 * @param data the root group, which holds {@code sample} and {@code secret}
 */
public record Judging(
        Limits limits, Checker checker, boolean interactive, boolean scoring, boolean judgeSamples, TestGroup data) {

    /** The tests that a submission runs on, in order. */
    public List<TestCase> judgedTests() {
        return data.tests().filter(test -> judgeSamples || !test.sample()).toList();
    }

    public List<TestCase> samples() {
        return data.tests().filter(TestCase::sample).toList();
    }

    public Judging withData(TestGroup other) {
        return new Judging(limits, checker, interactive, scoring, judgeSamples, other);
    }

    public Judging withLimits(Limits other) {
        return new Judging(other, checker, interactive, scoring, judgeSamples, data);
    }
}
