package org.minojudge.web.rejudge;

import org.jspecify.annotations.Nullable;

/** Which submissions a rejudge is about. A null part lets all through. */
public record Scope(
        @Nullable Long submissionId,
        @Nullable Long problemId,
        @Nullable Long contestId,
        boolean practiceOnly) {}
