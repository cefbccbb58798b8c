package org.minojudge.web.submission;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.size.DataSize;
import org.minojudge.core.verdict.GroupScore;
import org.minojudge.core.verdict.Verdict;

/**
 * A stored judgement, without its tests.
 *
 * @param testCount how many tests the version has, whether or not all were run
 * @param overriddenBy the account that gave the verdict, or null when the grader did
 * @param reason why it was overridden; otherwise empty
 */
public record Outcome(
        long judgementId,
        long versionId,
        Verdict verdict,
        @Nullable Double score,
        List<GroupScore> groups,
        Duration time,
        DataSize memory,
        int testsPassed,
        int testCount,
        @Nullable Long overriddenBy,
        String reason,
        Instant judgedAt) {}
