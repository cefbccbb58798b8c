package org.minojudge.web.rejudge;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.size.DataSize;
import org.minojudge.core.verdict.Judgement;
import org.minojudge.core.verdict.TestResult;
import org.minojudge.core.verdict.Verdict;
import org.minojudge.web.submission.Outcome;
import org.minojudge.web.submission.StoredJudgement;
import org.minojudge.web.submission.SubmissionRows;
import org.minojudge.web.submission.SubmissionSql;

/** The SQL of a rejudge's items: handing them out, recording and comparing their results, and settling them. */
final class RejudgeItemTable {
    /** The items as {@code i}, each with its submission as {@code s}. */
    static final String ITEMS = "rejudge_item i" + SubmissionSql.join("i.submission_id");

    /** Until an item is settled it is compared with the judgement that is current now, so a preview shows later rulings. */
    private static final String WITH_JUDGEMENT =
            "LEFT JOIN judgement j ON j.id = CASE WHEN i.settled THEN i.earlier_id ELSE s.judgement_id END ";

    private static final String COMPARED = ITEMS + WITH_JUDGEMENT;

    private static final String EFFECT = """
            CASE WHEN i.verdict IS NULL THEN 'PENDING'
                 WHEN j.overridden_by IS NOT NULL THEN 'OVERRIDDEN'
                 WHEN i.verdict = 'JE' THEN 'FAILED'
                 WHEN j.version_id > i.version_id THEN 'SUPERSEDED'
                 WHEN j.id IS NULL OR j.verdict <> i.verdict OR j.score IS DISTINCT FROM i.score
                      OR j.group_scores <> i.group_scores
                      OR (s.all_tests AND j.tests_passed * i.test_count <> i.tests_passed * j.test_count) THEN 'CHANGED'
                 ELSE 'SAME' END
            """;

    /** Counts and lists read the stored effect. What is applied is compared afresh, under the submission's lock. */
    private static final String SET_EFFECT =
            "effect = (SELECT " + EFFECT + SubmissionSql.FROM + WITH_JUDGEMENT + "WHERE s.id = i.submission_id)";

    /** One statement, since PostgreSQL would lock the submission to check a second change of the row. */
    private static final String RECORD = """
            UPDATE rejudge_item i SET verdict = :verdict, score = :score, group_scores = :group_scores,
                tests_passed = :tests_passed, test_count = :test_count, cause = :cause, content = :content,
                tests_reused = :reused, %s
            WHERE i.id = :id""".formatted(
                    SET_EFFECT.replaceAll("\\bi\\.(verdict|score|group_scores|tests_passed|test_count)\\b", ":$1"));

    private static final int CAUSE_LENGTH = 200;

    private RejudgeItemTable() {}

    /** A submission, and the version that it is judged on. */
    record Order(long itemId, long rejudgeId, long submissionId, long versionId) {}

    /** Whether a result that it has yet to apply belongs to a contest that is final. */
    static boolean waitsInFinalResults(Handle handle, long id) {
        return handle.select("""
                        SELECT i.id FROM %s JOIN contest k ON k.id = s.contest_id
                        WHERE i.rejudge_id = ? AND NOT i.settled AND k.finalized_at IS NOT NULL LIMIT 1""".formatted(ITEMS), id)
                .mapTo(Long.class)
                .findOne()
                .isPresent();
    }

    /** The next items that have no job yet, which the caller gives one. */
    static List<Order> takeUnqueued(Handle handle, long id, int count) {
        long last = handle.select("SELECT last_queued FROM rejudge WHERE id = ?", id)
                .mapTo(Long.class)
                .one();
        List<Order> orders = unjudged(handle, id, last, count);
        if (!orders.isEmpty()) {
            handle.execute(
                    "UPDATE rejudge SET last_queued = ? WHERE id = ?",
                    orders.get(orders.size() - 1).itemId(),
                    id);
        }
        return orders;
    }

    static List<Order> unjudged(Handle handle, long id, long after, int count) {
        return orders(
                handle,
                "rejudge_id = ? AND id > ? AND verdict IS NULL ORDER BY rejudge_id, verdict, id LIMIT ?",
                id,
                after,
                count);
    }

    static List<Order> inQueue(Handle handle, long id) {
        return orders(
                handle,
                "rejudge_id = ? AND verdict IS NULL AND id <= (SELECT last_queued FROM rejudge WHERE id = ?)",
                id,
                id);
    }

    static List<Order> unsettled(Handle handle, long id, long after, int count) {
        return orders(
                handle, "rejudge_id = ? AND id > ? AND NOT settled ORDER BY rejudge_id, id LIMIT ?", id, after, count);
    }

    static Order order(Handle handle, long itemId) {
        return orders(handle, "id = ?", itemId).get(0);
    }

    private static List<Order> orders(Handle handle, String condition, Object... values) {
        return handle.select(
                        "SELECT id, rejudge_id, submission_id, version_id FROM rejudge_item WHERE " + condition, values)
                .map((row, context) -> new Order(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)))
                .list();
    }

    /** An item's new judgement, on a version with so many tests. */
    record Judged(long itemId, Judgement judgement, int testCount) {}

    static void record(Handle handle, long id, List<Judged> items) {
        long listed = 0;
        long reused = 0;
        // Locking first lets the comparison see a ruling that was being made meanwhile.
        handle.createQuery("SELECT id FROM rejudge_item WHERE id = ANY(:ids) ORDER BY submission_id FOR UPDATE")
                .bindArray("ids", Long.class, items.stream().map(Judged::itemId).toList())
                .mapTo(Long.class)
                .list();
        try (PreparedBatch batch = handle.prepareBatch(RECORD)) {
            for (Judged item : items) {
                Judgement judgement = item.judgement();
                long own = judgement.tests().stream().filter(TestResult::reused).count();
                listed += judgement.tests().size();
                reused += own;
                batch.bind("verdict", judgement.verdict().name())
                        .bind("score", judgement.score())
                        .bind("group_scores", StoredJudgement.writeGroups(judgement.groups()))
                        .bind(
                                "tests_passed",
                                judgement.tests().stream()
                                        .filter(test -> test.verdict() == Verdict.AC)
                                        .count())
                        .bind("test_count", item.testCount())
                        .bind("cause", causeOf(judgement))
                        .bind("content", StoredJudgement.write(judgement))
                        .bind("reused", own)
                        .bind("id", item.itemId())
                        .add();
            }
            batch.execute();
        }
        handle.execute(
                "UPDATE rejudge SET judged = judged + ?, tests_run = tests_run + ?, tests_reused = tests_reused + ? WHERE id = ?",
                items.size(),
                listed - reused,
                reused,
                id);
    }

    /** The submission may have another judgement now. */
    static void compareAgain(Handle handle, long submissionId) {
        handle.execute(
                "UPDATE rejudge_item i SET " + SET_EFFECT + " WHERE i.submission_id = ? AND NOT i.settled",
                submissionId);
    }

    private static String causeOf(Judgement judgement) {
        String cause = judgement.tests().stream()
                .filter(test -> test.verdict() != Verdict.AC && judgement.verdict() != Verdict.JE)
                .findFirst()
                .map(TestResult::name)
                .orElseGet(() -> judgement.message().replaceAll("\\p{Cntrl}+", " "));
        return cause.substring(0, Math.min(cause.length(), CAUSE_LENGTH));
    }

    /** What a rejudge has found for a submission. It is kept until the rejudge is applied or discarded. */
    static Optional<Judgement> pending(Handle handle, long id, long submissionId) {
        return handle.select(
                        "SELECT content FROM rejudge_item WHERE rejudge_id = ? AND submission_id = ? AND content IS NOT NULL",
                        id,
                        submissionId)
                .map((row, context) -> StoredJudgement.read(row.getString(1)))
                .findFirst();
    }

    /** The judgement that is to become current, if any. The submission is locked, so the jury cannot come in between. */
    static Optional<Judgement> replacement(Handle handle, Order order) {
        SubmissionRows.lock(handle, order.submissionId());
        return handle.select("SELECT i.content, " + EFFECT + " FROM " + COMPARED + " WHERE i.id = ?", order.itemId())
                .map((row, context) -> RejudgeEffect.valueOf(row.getString(2)).replaces()
                        ? Optional.of(StoredJudgement.read(row.getString(1)))
                        : Optional.<Judgement>empty())
                .one();
    }

    /** The results that would become current in a contest, by submission, with only what a board reads of them. */
    static Map<Long, Outcome> replacements(Handle handle, long id, long contestId) {
        return handle.select(
                        "SELECT i.submission_id, i.version_id, i.verdict, i.score, i.group_scores, i.tests_passed, i.test_count FROM "
                                + COMPARED + " WHERE i.rejudge_id = ? AND s.contest_id + 0 = ? AND " + EFFECT
                                + " IN ('CHANGED', 'SAME')",
                        id,
                        contestId)
                .map((row, context) -> Map.entry(
                        row.getLong("submission_id"),
                        new Outcome(
                                0,
                                row.getLong("version_id"),
                                Verdict.valueOf(row.getString("verdict")),
                                row.getObject("score", Double.class),
                                StoredJudgement.readGroups(row.getString("group_scores")),
                                Duration.ZERO,
                                DataSize.ZERO,
                                row.getInt("tests_passed"),
                                row.getInt("test_count"),
                                null,
                                "",
                                Instant.EPOCH)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    static void settleItem(Handle handle, long itemId) {
        settle(handle, "id = ?", itemId);
    }

    /** Settles the next items, and says whether more may be left. The caller has locked the rejudge. */
    static boolean settleDiscarded(Handle handle, long id, int count) {
        List<Order> next = handle.select("SELECT discarded_up_to FROM rejudge WHERE id = ?", id)
                .mapTo(Long.class)
                .findOne()
                .map(after -> unsettled(handle, id, after, count))
                .orElse(List.of());
        Long last = next.isEmpty() ? null : next.get(next.size() - 1).itemId();
        if (last != null) {
            settle(
                    handle,
                    "id BETWEEN ? AND ? AND rejudge_id + 0 = ?",
                    next.get(0).itemId(),
                    last,
                    id);
        }
        boolean more = next.size() == count;
        handle.createUpdate("UPDATE rejudge SET discarded_up_to = ? WHERE id = ?")
                .bind(0, more ? last : null)
                .bind(1, id)
                .execute();
        return more;
    }

    private static void settle(Handle handle, String condition, Object... values) {
        String current = SubmissionSql.column("judgement_id", "rejudge_item.submission_id");
        handle.execute(
                "UPDATE rejudge_item SET settled = TRUE, content = NULL, earlier_id = " + current + " WHERE "
                        + condition,
                values);
    }

    static Map<RejudgeEffect, Integer> counts(Handle handle, long id) {
        Map<RejudgeEffect, Integer> counts = new EnumMap<>(RejudgeEffect.class);
        handle.select("SELECT effect, count(*) FROM rejudge_item WHERE rejudge_id = ? GROUP BY rejudge_id, effect", id)
                .map((row, context) -> Map.entry(RejudgeEffect.valueOf(row.getString(1)), row.getInt(2)))
                .forEach(count -> counts.put(count.getKey(), count.getValue()));
        return counts;
    }

    static List<RejudgeItem> items(Handle handle, long id, RejudgeEffect effect, long after, int limit) {
        return handle.select(
                        """
                        SELECT i.id, s.id, (SELECT username FROM account WHERE id = s.account_id),
                               (SELECT slug FROM problem WHERE id = s.problem_id), s.contest_id, s.all_tests, i.cause,
                               j.verdict, j.score, j.tests_passed, j.test_count, i.verdict, i.score, i.tests_passed, i.test_count,
                               i.tests_reused
                        FROM\s""" + COMPARED + " WHERE i.rejudge_id = ? AND i.id > ? AND i.effect = ?"
                                + " ORDER BY i.rejudge_id, i.effect, i.id LIMIT ?",
                        id,
                        after,
                        effect.name(),
                        limit)
                .map((row, context) -> new RejudgeItem(
                        row.getLong(1),
                        row.getLong(2),
                        row.getString(3),
                        row.getString(4),
                        row.getObject(5) != null,
                        row.getBoolean(6),
                        effect,
                        result(row, 8),
                        result(row, 12),
                        Objects.requireNonNullElse(row.getString(7), ""),
                        row.getInt(16)))
                .list();
    }

    private static RejudgeItem.@Nullable Result result(ResultSet row, int first) throws SQLException {
        String verdict = row.getString(first);
        return verdict == null
                ? null
                : new RejudgeItem.Result(
                        Verdict.valueOf(verdict),
                        row.getObject(first + 1, Double.class),
                        row.getInt(first + 2),
                        row.getInt(first + 3));
    }
}
