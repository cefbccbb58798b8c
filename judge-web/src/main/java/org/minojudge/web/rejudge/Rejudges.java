package org.minojudge.web.rejudge;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.minojudge.core.grading.Urgency;
import org.minojudge.core.language.Language;
import org.minojudge.core.verdict.Judgement;
import org.minojudge.core.verdict.Verdict;
import org.minojudge.web.account.AuditLog;
import org.minojudge.web.catalog.CatalogFeature;
import org.minojudge.web.db.Database;
import org.minojudge.web.db.Transaction;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.User;
import org.minojudge.web.queue.JobOwner;
import org.minojudge.web.queue.JobQueue;
import org.minojudge.web.queue.NewJob;
import org.minojudge.web.submission.JudgeTask;
import org.minojudge.web.submission.Judgements;
import org.minojudge.web.submission.Submission;
import org.minojudge.web.submission.SubmissionFeature;

/**
 * Starts, applies and discards rejudges. Only a few of a rejudge's jobs are in the queue at a time, and each that ends
 * adds the next, so its size costs the queue nothing. The caller has checked that the user is staff for the scope.
 */
final class Rejudges implements JobOwner<Judgement> {
    private static final int IN_QUEUE = 32;
    private static final int APPLIED_AT_ONCE = 100;

    private final Database database;
    private final JobQueue queue;
    private final CatalogFeature problems;
    private final SubmissionFeature submissions;
    private final Supplier<List<RejudgedContest>> contests;
    private final AuditLog audit;
    private final Clock clock;

    Rejudges(
            Database database,
            JobQueue queue,
            CatalogFeature problems,
            SubmissionFeature submissions,
            Supplier<List<RejudgedContest>> contests,
            AuditLog audit,
            Clock clock) {
        this.contests = contests;
        this.database = database;
        this.queue = queue;
        this.problems = problems;
        this.submissions = submissions;
        this.audit = audit;
        this.clock = clock;
    }

    /** Carries how many submissions have been judged, and an empty message once no more will be. */
    static String topic(long id) {
        return "rejudge/" + id;
    }

    /** {@code subject} names the scope in the audit log. */
    Rejudge start(User staff, Scope scope, String subject) {
        return database.durably(transaction -> {
            Handle handle = transaction.handle();
            Rejudge rejudge = RejudgeTable.lock(
                    handle, RejudgeTable.insert(handle, scope, finalized(), staff.id(), clock.instant()));
            if (rejudge.total() == 0) {
                throw HttpError.of(422, "rejudge.nothing");
            }
            audit.record(transaction, staff, "rejudge.audit.started", rejudge.id(), subject, rejudge.total());
            enqueue(transaction, rejudge, IN_QUEUE);
            return rejudge;
        });
    }

    private List<Long> finalized() {
        return contests.get().stream()
                .filter(RejudgedContest::finalized)
                .map(RejudgedContest::id)
                .toList();
    }

    private void enqueue(Transaction transaction, Rejudge rejudge, int count) {
        for (RejudgeTable.Order order : RejudgeTable.takeUnqueued(transaction.handle(), rejudge.id(), count)) {
            Submission submission =
                    submissions.submissions().find(order.submissionId()).orElseThrow();
            JudgeTask task = JudgeTask.of(
                    problems.catalog().version(order.versionId()),
                    submissions.submissions().source(submission),
                    submission.allTests());
            // In a language that no grader has any longer, it gets a judge error and does not hold up the rest.
            String language = problems.judges()
                    .language(task.language())
                    .map(Language::id)
                    .orElse(null);
            queue.enqueue(
                    transaction,
                    new NewJob<>(
                            RejudgeFeature.JOB,
                            order.itemId(),
                            task,
                            Urgency.BACKGROUND,
                            rejudge.requestedBy(),
                            language));
        }
    }

    @Override
    public void completed(Transaction transaction, long itemId, Judgement judgement) {
        Handle handle = transaction.handle();
        RejudgeTable.Order order = RejudgeTable.order(handle, itemId);
        Rejudge rejudge = RejudgeTable.lock(handle, order.rejudgeId());
        if (rejudge.state() != Rejudge.State.JUDGING) {
            return;
        }
        RejudgeTable.record(
                handle,
                order,
                judgement,
                problems.catalog().version(order.versionId()).summary().testCount());
        int judged = rejudge.judged() + 1;
        if (judged == rejudge.total()) {
            RejudgeTable.setState(handle, rejudge.id(), Rejudge.State.READY);
        }
        enqueue(transaction, rejudge, 1);
        database.events()
                .publish(transaction, topic(rejudge.id()), judged == rejudge.total() ? "" : Integer.toString(judged));
    }

    @Override
    public void failed(Transaction transaction, long itemId, String cause) {
        completed(transaction, itemId, Judgement.untested(Verdict.JE, 0, cause));
    }

    /** In short transactions, so that a contest goes on meanwhile. If it is cut off, calling it again finishes it. */
    void apply(User staff, long id) {
        database.write(transaction -> {
            Handle handle = transaction.handle();
            Rejudge.State state = RejudgeTable.lock(handle, id).state();
            if (state == Rejudge.State.READY) {
                if (RejudgeTable.touches(handle, id, finalized())) {
                    throw HttpError.of(409, "rejudge.finalized");
                }
                RejudgeTable.setState(handle, id, Rejudge.State.APPLYING);
                audit.record(
                        transaction,
                        staff,
                        "rejudge.audit.applied",
                        id,
                        RejudgeTable.counts(handle, id).getOrDefault(Effect.CHANGED, 0));
            } else if (state == Rejudge.State.JUDGING || state == Rejudge.State.DISCARDED) {
                throw HttpError.of(409, "rejudge.cannot-apply");
            }
        });
        for (long last = 0; last >= 0; ) {
            long after = last;
            last = database.durably(transaction -> applySome(transaction.handle(), id, after));
        }
    }

    /** Returns the last item that it settled, or -1 when none was left. */
    private long applySome(Handle handle, long id, long after) {
        RejudgeTable.lock(handle, id);
        List<RejudgeTable.Order> orders = RejudgeTable.unsettled(handle, id, after, APPLIED_AT_ONCE);
        if (orders.isEmpty()) {
            RejudgeTable.setState(handle, id, Rejudge.State.APPLIED);
            return -1;
        }
        // All rows are locked before any change is announced, since listeners take locks of their own.
        List<Optional<Judgement>> replacements = orders.stream()
                .map(order -> RejudgeTable.replacement(handle, order))
                .toList();
        Judgements judgements = submissions.judgements();
        for (int index = 0; index < orders.size(); index++) {
            RejudgeTable.Order order = orders.get(index);
            RejudgeTable.settleItem(handle, order.itemId());
            replacements
                    .get(index)
                    .ifPresent(judgement -> judgements.makeCurrent(
                            order.submissionId(),
                            judgements.add(
                                    order.submissionId(), problems.catalog().version(order.versionId()), judgement)));
        }
        return orders.get(orders.size() - 1).itemId();
    }

    void discard(User staff, long id) {
        List<RejudgeTable.Order> queued = database.durably(transaction -> {
            Handle handle = transaction.handle();
            if (!RejudgeTable.lock(handle, id).undecided()) {
                throw HttpError.of(409, "rejudge.decided");
            }
            RejudgeTable.setState(handle, id, Rejudge.State.DISCARDED);
            RejudgeTable.settleAll(handle, id);
            audit.record(transaction, staff, "rejudge.audit.discarded", id);
            database.events().publish(transaction, topic(id), "");
            return RejudgeTable.inQueue(handle, id);
        });
        // Not under the rejudge's lock, which a job that is ending takes after its own.
        queued.forEach(
                order -> database.write(transaction -> queue.cancel(transaction, RejudgeFeature.JOB, order.itemId())));
    }
}
