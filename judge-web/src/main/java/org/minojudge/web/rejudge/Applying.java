package org.minojudge.web.rejudge;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.minojudge.core.verdict.Judgement;
import org.minojudge.web.account.AuditLog;
import org.minojudge.web.catalog.Catalog;
import org.minojudge.web.contest.ContestFeature;
import org.minojudge.web.contest.model.Contest;
import org.minojudge.web.db.Database;
import org.minojudge.web.db.Transaction;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.User;
import org.minojudge.web.submission.Judgements;

/** Makes a rejudge's results current, and moves its contests to the versions that it judged on. */
final class Applying {
    private static final int AT_ONCE = 50;

    private final Database database;
    private final Rejudges rejudges;
    private final Catalog catalog;
    private final Judgements judgements;
    private final ContestFeature contests;
    private final AuditLog audit;

    Applying(
            Database database,
            Rejudges rejudges,
            Catalog catalog,
            Judgements judgements,
            ContestFeature contests,
            AuditLog audit) {
        this.database = database;
        this.rejudges = rejudges;
        this.catalog = catalog;
        this.judgements = judgements;
        this.contests = contests;
        this.audit = audit;
    }

    /**
     * In short transactions, so that a contest goes on meanwhile. If it is cut off, calling it again finishes it. Runs that
     * came in on a version which a contest now leaves were in no preview, so they get a rejudge of their own, which is returned.
     */
    Optional<Rejudge> apply(User staff, long id, String subject) {
        return apply(staff, id, subject, () -> false);
    }

    Optional<Rejudge> apply(User staff, long id, String subject, BooleanSupplier stopping) {
        Survey survey = database.read(handle -> survey(handle, id));
        Optional<Rejudge> following = database.durably(transaction -> decide(transaction, staff, id, survey, subject));
        for (long last = survey.lastSettled(); last >= 0 && !stopping.getAsBoolean(); ) {
            long after = last;
            last = database.step(transaction -> {
                transaction.makeDurable();
                return applySome(transaction.handle(), id, after);
            });
        }
        return following;
    }

    /** What takes reading every item, and so is found before the transaction that decides. */
    private record Survey(List<RejudgeVersion.Ids> targets, int changed, long firstMissed, long lastSettled) {}

    private Survey survey(Handle handle, long id) {
        Rejudge rejudge = RejudgeTable.find(handle, id).orElseThrow(HttpError::notFound);
        requireApplicable(rejudge);
        List<RejudgeVersion.Ids> targets = RejudgeVersion.ids(handle, rejudge);
        boolean inContests =
                targets.stream().anyMatch(target -> target.contest().isPresent());
        return new Survey(
                targets,
                RejudgeItemTable.counts(handle, id).getOrDefault(RejudgeEffect.CHANGED, 0),
                // PostgreSQL may commit a smaller id after a greater one.
                inContests && !database.isPostgres() ? RejudgeScopes.firstMissed(handle, rest(rejudge), id) : 0,
                RejudgeItemTable.unsettled(handle, id, 0, 1).stream()
                        .mapToLong(first -> first.itemId() - 1)
                        .findFirst()
                        .orElse(Long.MAX_VALUE));
    }

    private static void requireApplicable(Rejudge rejudge) {
        if (rejudge.state() == Rejudge.State.JUDGING || rejudge.state() == Rejudge.State.DISCARDED) {
            throw HttpError.of(409, "rejudge.cannot-apply");
        }
    }

    /** The scope in which latecomers are sought. */
    private static Scope rest(Rejudge rejudge) {
        return new Scope(null, rejudge.scope().problemId(), rejudge.scope().contestId(), false, true);
    }

    private Optional<Rejudge> decide(Transaction transaction, User staff, long id, Survey survey, String subject) {
        Handle handle = transaction.handle();
        Rejudge rejudge = RejudgeTable.lock(handle, id);
        requireApplicable(rejudge);
        if (rejudge.state() == Rejudge.State.APPLIED) {
            return Optional.empty();
        }
        // No contest can be finalized from here on until all is applied.
        List<RejudgeVersion> targets = RejudgeVersion.of(
                survey.targets(),
                rejudge,
                catalog,
                contest -> contests.contests().lock(transaction, contest));
        if (rejudge.state() == Rejudge.State.APPLYING) {
            if (targets.stream()
                            .map(RejudgeVersion::contest)
                            .filter(Objects::nonNull)
                            .anyMatch(Contest::isFinal)
                    && RejudgeItemTable.waitsInFinalResults(handle, id)) {
                throw HttpError.of(409, "rejudge.finalized");
            }
            return Optional.empty();
        }
        targets.forEach(target -> target.obstacle().ifPresent(obstacle -> {
            throw obstacle;
        }));
        RejudgeTable.setState(handle, id, Rejudge.State.APPLYING);
        audit.record(transaction, staff, "rejudge.audit.applied", id, survey.changed());
        List<RejudgeVersion> moving =
                targets.stream().filter(target -> target.moves().isPresent()).toList();
        moving.forEach(target ->
                contests.versions().take(staff, requireNonNull(target.contest()).id(), target.version()));
        if (moving.isEmpty()) {
            return Optional.empty();
        }
        List<RejudgeScopes.Entry> latecomers = RejudgeScopes.latecomers(
                handle,
                rest(rejudge),
                id,
                survey.firstMissed(),
                targets.stream().map(target -> target.version().id()).collect(Collectors.toSet()));
        return latecomers.isEmpty()
                ? Optional.empty()
                : Optional.of(rejudges.start(staff, rest(rejudge), rejudge.options(), latecomers, subject));
    }

    /** Returns the last item that it settled, or -1 when none was left. */
    private long applySome(Handle handle, long id, long after) {
        RejudgeTable.lock(handle, id);
        List<RejudgeItemTable.Order> orders = RejudgeItemTable.unsettled(handle, id, after, AT_ONCE);
        if (orders.isEmpty()) {
            RejudgeTable.setState(handle, id, Rejudge.State.APPLIED);
            return -1;
        }
        // All rows are locked before any change is announced, since listeners take locks of their own.
        List<Optional<Judgement>> replacements = orders.stream()
                .map(order -> RejudgeItemTable.replacement(handle, order))
                .toList();
        for (int index = 0; index < orders.size(); index++) {
            RejudgeItemTable.Order order = orders.get(index);
            RejudgeItemTable.settleItem(handle, order.itemId());
            replacements
                    .get(index)
                    .ifPresent(judgement -> judgements.makeCurrent(
                            order.submissionId(),
                            judgements.add(order.submissionId(), catalog.version(order.versionId()), judgement)));
        }
        return orders.get(orders.size() - 1).itemId();
    }
}
