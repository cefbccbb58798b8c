package org.minojudge.web.contest.model;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.language.Language;
import org.minojudge.core.language.Source;
import org.minojudge.web.catalog.CatalogFeature;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.User;
import org.minojudge.web.submission.NewSubmission;
import org.minojudge.web.submission.Submission;
import org.minojudge.web.submission.Submissions;

/** Takes submissions through a contest, which is the only way that they count in it. */
public final class Submitting {
    private final Contests contests;
    private final CatalogFeature problems;
    private final Submissions submissions;

    public Submitting(Contests contests, CatalogFeature problems, Submissions submissions) {
        this.contests = contests;
        this.problems = problems;
        this.submissions = submissions;
    }

    /** The languages that the contest allows and the judge offers. */
    public List<Language> languages(Contest contest) {
        return problems.judges().languages().stream()
                .filter(contest.rules()::allows)
                .toList();
    }

    /** Gives the id once it is safely stored. Refuses with an {@link HttpError}. */
    public long submit(ContestViewer viewer, String label, Source source, @Nullable String idempotencyKey) {
        User author = viewer.user();
        if (author == null || !viewer.maySubmit()) {
            throw HttpError.forbidden(whyNot(viewer));
        }
        Contest contest = viewer.contest();
        LetteredProblem problem = contest.problem(label).orElseThrow(HttpError::notFound);
        Submissions.check(source, languages(contest));
        return submissions.submit(new NewSubmission(
                author,
                problems.catalog().get(problem.problemId()),
                source,
                contest.id(),
                contest.rules().judgesAllTests(),
                idempotencyKey));
    }

    /** Throws if the time that a new submission was given is past its team's end, so that none is taken and not counted. */
    public void requireInTime(Submission submission) {
        contests.find(requireNonNull(submission.contestId()))
                .flatMap(contest ->
                        contest.teams().ofAccount(submission.authorId()).map(contest::endFor))
                .filter(end ->
                        !submission.byStaff() && !submission.submittedAt().isBefore(end))
                .ifPresent(end -> {
                    throw HttpError.forbidden("contest.time-is-up");
                });
    }

    /** The key of the message for someone who may not submit. */
    public static String whyNot(ContestViewer viewer) {
        if (!viewer.contest().hasStarted(viewer.now())) {
            return "contest.not-started";
        }
        if (!viewer.now().isBefore(viewer.end())) {
            return "contest.time-is-up";
        }
        return viewer.isParticipant() ? "contest.disqualified" : "contest.not-a-participant";
    }
}
