package org.minojudge.web.jury.desk;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.scoring.Scores;
import org.minojudge.core.verdict.Verdict;
import org.minojudge.web.account.AuditLog;
import org.minojudge.web.catalog.Packages;
import org.minojudge.web.catalog.ProblemVersion;
import org.minojudge.web.contest.model.Contest;
import org.minojudge.web.db.Database;
import org.minojudge.web.http.Form;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.User;
import org.minojudge.web.submission.SubmissionFeature;

/** The jury's word on a submission. Each ruling needs a reason, and goes to the audit log. */
public final class Rulings {
    private static final int MAX_REASON = 500;
    /** A problem without a score of its own is scored in percent. */
    private static final double PERCENT = 100;

    private final Database database;
    private final SubmissionFeature submissions;
    private final Packages packages;
    private final AuditLog audit;

    public Rulings(Database database, SubmissionFeature submissions, Packages packages, AuditLog audit) {
        this.database = database;
        this.submissions = submissions;
        this.packages = packages;
        this.audit = audit;
    }

    /** A problem's setters rule on practice; a contest is its organizers'. */
    static Optional<HttpError> refusal(User staff, Docket docket) {
        Contest contest = docket.contest();
        if (contest != null && !staff.isOrganizer()) {
            return Optional.of(HttpError.forbidden("jury.organizers-only"));
        }
        return contest != null && contest.finalizedAt() != null
                ? Optional.of(HttpError.of(409, "jury.is-final"))
                : Optional.empty();
    }

    static boolean takesScore(Docket docket) {
        Contest contest = docket.contest();
        return docket.problem().current().summary().scoring()
                || (contest != null && contest.rules().scoring().givesPoints());
    }

    void override(User staff, Docket docket, Form form) {
        Verdict verdict = form.choice("verdict", Verdict.class)
                .filter(chosen -> chosen != Verdict.JE)
                .orElseThrow(() -> Form.missing("verdict"));
        Double score = takesScore(docket) ? score(docket, verdict, form) : null;
        String ruling = score == null ? verdict.name() : verdict + " (" + score + ")";
        rule(
                staff,
                docket,
                form,
                "jury.audit.override",
                ruling,
                reason -> submissions.judgements().override(docket.submission(), staff, verdict, score, reason));
    }

    void setIgnored(User staff, Docket docket, Form form) {
        boolean ignored = form.flag("ignored");
        rule(
                staff,
                docket,
                form,
                ignored ? "jury.audit.ignored" : "jury.audit.restored",
                "",
                reason -> submissions.submissions().ignore(docket.submission().id(), ignored ? reason : null));
    }

    private void rule(User staff, Docket docket, Form form, String action, String ruling, Consumer<String> change) {
        refusal(staff, docket).ifPresent(refusal -> {
            throw refusal;
        });
        String reason = form.value("reason").strip();
        if (reason.isEmpty() || reason.length() > MAX_REASON) {
            throw HttpError.badRequest("jury.bad-reason", MAX_REASON).inField("reason");
        }
        database.write(transaction -> {
            change.accept(reason);
            audit.record(transaction, staff, action, docket.submission().id(), reason, ruling);
        });
    }

    /** Left empty, it is all for an accepted run, and nothing for any other. */
    private @Nullable Double score(Docket docket, Verdict verdict, Form form) {
        ProblemVersion version = docket.problem().current();
        boolean scoring = version.summary().scoring();
        Double most =
                scoring ? Scores.maxScore(packages.problem(version.manifest()).judging()) : Double.valueOf(PERCENT);
        String typed = form.value("score").strip();
        if (typed.isEmpty() && !scoring) {
            return null;
        }
        if (typed.isEmpty() && (verdict != Verdict.AC || most != null)) {
            return verdict == Verdict.AC ? most : Double.valueOf(0);
        }
        if (!typed.matches("\\d{1,12}(\\.\\d{1,9})?") || (most != null && Double.parseDouble(typed) > most)) {
            throw HttpError.badRequest("jury.bad-score", most == null ? "∞" : most)
                    .inField("score");
        }
        return Double.valueOf(typed);
    }
}
