package org.minojudge.core.verdict;

import org.jspecify.annotations.Nullable;

/** The points won in one subtask of a scoring problem; {@code maxScore} is null when there is no upper bound. */
public record GroupScore(
        String name, double score, @Nullable Double maxScore) {}
