package org.minojudge.web.submission;

import org.jspecify.annotations.Nullable;
import org.minojudge.core.verdict.Verdict;

/** Which submissions to read. A null part lets all through. */
public record SubmissionFilter(
        @Nullable Long authorId,
        @Nullable Long problemId,
        @Nullable Long contestId,
        @Nullable String language,
        @Nullable Verdict verdict) {

    public static final SubmissionFilter ALL = new SubmissionFilter(null, null, null, null, null);

    /** The part that the database answers quickly: an index leads to it, however many submissions there are. */
    SubmissionFilter indexed() {
        if (authorId != null || contestId != null) {
            return inLanguage(null).withVerdict(null);
        }
        return problemId != null ? ALL.forProblem(problemId) : verdict != null ? ALL.withVerdict(verdict) : this;
    }

    public SubmissionFilter byAuthor(@Nullable Long id) {
        return new SubmissionFilter(id, problemId, contestId, language, verdict);
    }

    public SubmissionFilter forProblem(@Nullable Long id) {
        return new SubmissionFilter(authorId, id, contestId, language, verdict);
    }

    public SubmissionFilter inContest(@Nullable Long id) {
        return new SubmissionFilter(authorId, problemId, id, language, verdict);
    }

    public SubmissionFilter inLanguage(@Nullable String id) {
        return new SubmissionFilter(authorId, problemId, contestId, id, verdict);
    }

    public SubmissionFilter withVerdict(@Nullable Verdict wanted) {
        return new SubmissionFilter(authorId, problemId, contestId, language, wanted);
    }
}
