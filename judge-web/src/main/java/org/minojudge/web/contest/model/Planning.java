package org.minojudge.web.contest.model;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.standings.Team;
import org.minojudge.web.account.AuditLog;
import org.minojudge.web.db.Database;
import org.minojudge.web.db.DuplicateKeyException;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.Text;
import org.minojudge.web.http.User;

/** Makes contests and changes their settings and teams. Each change goes to the audit log. */
public final class Planning {
    /** Also a valid CLICS id. */
    private static final Pattern SLUG = Pattern.compile("[a-z0-9][a-z0-9_-]{0,35}");

    private final Database database;
    private final Contests contests;
    private final Entrants entrants;
    private final AuditLog audit;

    public Planning(Database database, Contests contests, Entrants entrants, AuditLog audit) {
        this.database = database;
        this.contests = contests;
        this.entrants = entrants;
        this.audit = audit;
    }

    /** The actor is null when the site makes the contest itself. */
    public Contest create(@Nullable User actor, String slug, Plan plan) {
        if (!SLUG.matcher(slug).matches()) {
            throw HttpError.badRequest("contest.bad-slug").inField("slug");
        }
        try {
            return database.transaction(outer ->
                    contests.change(ContestTable.insert(outer.handle(), slug, plan), (transaction, contest) -> {
                        entrants.reset(transaction.handle(), contest, plan.groupId());
                        if (actor != null) {
                            audit.record(transaction, actor, "contest.audit.created", slug);
                        }
                    }));
        } catch (DuplicateKeyException taken) {
            throw HttpError.of(409, "contest.slug-taken", slug).inField("slug");
        }
    }

    /** {@code change} is given the plan as it is stored. */
    public Contest revise(User actor, Contest contest, UnaryOperator<Plan> change) {
        return contests.change(contest.id(), (transaction, stored) -> {
            requireNotFinal(stored);
            Plan plan = change.apply(stored.plan());
            Handle handle = transaction.handle();
            requireHarmless(stored, plan, hasRuns(handle, stored));
            ContestTable.update(handle, stored.id(), plan);
            boolean goesOn = contests.now().isBefore(plan.schedule().end());
            if (!Objects.equals(plan.groupId(), stored.plan().groupId()) || (goesOn && plan.groupId() != null)) {
                entrants.reset(handle, stored, plan.groupId());
            }
            if (goesOn) {
                closeAgain(handle, stored);
            }
            if (!plan.schedule().equals(stored.schedule())) {
                audit.record(
                        transaction,
                        actor,
                        "contest.audit.rescheduled",
                        stored.slug(),
                        plan.schedule().start(),
                        plan.schedule().end());
            }
            if (!new Plan(plan.title(), plan.description(), plan.groupId(), stored.schedule(), plan.rules())
                    .equals(stored.plan())) {
                audit.record(transaction, actor, "contest.audit.revised", stored.slug());
            }
        });
    }

    /** Moves the start, and all that follows it. */
    public Contest postpone(User actor, Contest contest, Duration by) {
        return reschedule(actor, contest, old -> new Schedule(old.start().plus(by), old.length(), old.freezeAfter()));
    }

    /** Moves the end, and the freeze unless it has begun. */
    public Contest extend(User actor, Contest contest, Duration by) {
        return reschedule(actor, contest, old -> {
            Duration freeze = old.freezeAfter();
            boolean stays =
                    freeze == null || !contests.now().isBefore(old.start().plus(freeze));
            return new Schedule(
                    old.start(),
                    old.length().plus(by),
                    stays ? freeze : requireNonNull(freeze).plus(by));
        });
    }

    public Contest setTeam(User actor, Contest contest, long teamId, Team.Status status, Duration extraTime) {
        return contests.change(contest.id(), (transaction, stored) -> {
            requireNotFinal(stored);
            ContestTeam team = stored.teams().find(teamId).orElseThrow(HttpError::notFound);
            transaction
                    .handle()
                    .execute(
                            "UPDATE contest_team SET status = ?, extra_seconds = ? WHERE id = ?",
                            status.name(),
                            extraTime.toSeconds(),
                            teamId);
            if (contests.now().isBefore(stored.schedule().end().plus(extraTime))) {
                closeAgain(transaction.handle(), stored);
            }
            if (status != team.status()) {
                audit.record(
                        transaction,
                        actor,
                        "contest.audit.status",
                        stored.slug(),
                        team.name(),
                        Text.of("contest.status." + status));
            }
            if (!extraTime.equals(team.extraTime())) {
                audit.record(
                        transaction,
                        actor,
                        "contest.audit.extra-time",
                        stored.slug(),
                        team.name(),
                        extraTime.toMinutes());
            }
        });
    }

    /** For a contest that runs again: what was opened after its end would show runs that are still to be made. */
    private static void closeAgain(Handle handle, Contest contest) {
        handle.execute("UPDATE contest SET thawed_at = NULL, practice = FALSE WHERE id = ?", contest.id());
    }

    static void requireNotFinal(Contest contest) {
        if (contest.finalizedAt() != null) {
            throw HttpError.of(409, "contest.is-final");
        }
    }

    static boolean hasRuns(Handle handle, Contest contest) {
        return handle.select("SELECT id FROM submission WHERE contest_id = ? AND NOT by_staff LIMIT 1", contest.id())
                .mapTo(Long.class)
                .findOne()
                .isPresent();
    }

    private Contest reschedule(User actor, Contest contest, UnaryOperator<Schedule> change) {
        return revise(
                actor,
                contest,
                plan -> new Plan(
                        plan.title(), plan.description(), plan.groupId(), change.apply(plan.schedule()), plan.rules()));
    }

    /** Refuses what would spoil runs that have been made, or show results that are hidden. */
    private void requireHarmless(Contest stored, Plan plan, boolean hasRuns) {
        if (!hasRuns) {
            return;
        }
        if (!plan.schedule().start().equals(stored.schedule().start())) {
            throw HttpError.of(409, "contest.start-is-fixed").inField("start");
        }
        if (!Objects.equals(plan.groupId(), stored.plan().groupId())) {
            throw HttpError.of(409, "contest.entry-is-fixed").inField("group");
        }
        if (plan.rules().scoring() == Scoring.TEST_SHARE && stored.rules().scoring() != Scoring.TEST_SHARE) {
            throw HttpError.of(409, "contest.share-needs-all-tests").inField("scoring");
        }
        if (stored.isFrozen(contests.now())
                && !Objects.equals(
                        plan.schedule().freezeAfter(), stored.schedule().freezeAfter())) {
            throw HttpError.of(409, "contest.freeze-is-fixed").inField("freeze");
        }
    }
}
