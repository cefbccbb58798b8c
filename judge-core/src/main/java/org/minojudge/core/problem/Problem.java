package org.minojudge.core.problem;

/** A problem: what people read, what the grader needs, and what proves that the two agree. */
public record Problem(Description description, Judging judging, Materials materials) {
    public Problem withJudging(Judging other) {
        return new Problem(description, other, materials);
    }
}
