package org.minojudge.web.sharing;

import java.time.Duration;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.minojudge.web.db.Database;
import org.minojudge.web.db.Transaction;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.submission.Submission;

/** Stores which submissions their authors share. The choice outlasts a change of verdict; {@link SharingRules} says what shows. */
final class SharedSolutions {
    /** For one author on one problem, so that nobody fills its list. */
    static final int MOST = 10;

    /** Spares the rules most of what they would refuse, so that pages stay full. */
    private static final String LIKELY_SHOWN = """
            AND EXISTS (SELECT 1 FROM practice_entry e WHERE e.submission_id = s.submission_id AND e.solves)
            AND EXISTS (SELECT 1 FROM account a WHERE a.id = s.account_id AND NOT a.archived)""";

    private final Database database;

    SharedSolutions(Database database) {
        this.database = database;
    }

    void share(Submission submission) {
        database.write(transaction -> {
            Handle handle = transaction.handle();
            // One author's requests take turns, so that two cannot both take the last place.
            handle.select("SELECT id FROM account WHERE id = ? FOR UPDATE", submission.authorId())
                    .mapTo(Long.class)
                    .one();
            List<Long> own = ownIds(submission.authorId(), submission.problemId());
            if (own.contains(submission.id())) {
                return;
            }
            if (own.size() >= MOST) {
                throw HttpError.of(409, "sharing.too-many", MOST);
            }
            handle.execute(
                    """
                    INSERT INTO shared_solution (submission_id, account_id, problem_id, language, source_bytes, time_ms)
                    VALUES (?, ?, ?, ?, ?, ?)""",
                    submission.id(),
                    submission.authorId(),
                    submission.problemId(),
                    submission.language(),
                    submission.sourceBytes(),
                    timeKey(submission));
        });
    }

    void takeBack(long submissionId) {
        database.durably(transaction ->
                transaction.handle().execute("DELETE FROM shared_solution WHERE submission_id = ?", submissionId));
    }

    /** Keeps the order by time right through a rejudge. */
    void follow(Transaction transaction, Submission submission) {
        if (submission.outcome() != null) {
            transaction
                    .handle()
                    .execute(
                            "UPDATE shared_solution SET time_ms = ? WHERE submission_id = ?",
                            timeKey(submission),
                            submission.id());
        }
    }

    private static int timeKey(Submission submission) {
        Duration time = SharedSolution.of(submission).time();
        return time == null ? Integer.MAX_VALUE : (int) Math.min(time.toMillis(), Integer.MAX_VALUE);
    }

    /** All that the author has chosen, whether or not they show now. */
    List<Long> ownIds(long authorId, long problemId) {
        return database.read(handle -> handle.select(
                        "SELECT submission_id FROM shared_solution WHERE account_id = ? AND problem_id = ? ORDER BY 1",
                        authorId,
                        problemId)
                .mapTo(Long.class)
                .list());
    }

    /** False while its author is archived. */
    boolean isOffered(long submissionId) {
        return database.read(handle -> handle.select(
                        "SELECT 1 FROM shared_solution s WHERE s.submission_id = ? " + LIKELY_SHOWN, submissionId)
                .mapTo(Integer.class)
                .findOne()
                .isPresent());
    }

    /** A null author or language lets all through. */
    List<Long> page(
            long problemId,
            @Nullable Long authorId,
            @Nullable String language,
            SolutionOrder order,
            long skipped,
            int size) {
        String columns = language == null || order == SolutionOrder.LANGUAGE
                ? order.columns()
                : "s.language, " + order.columns();
        // H2 stops at the limit only when the order names the index's columns from the first.
        String sql = "SELECT s.submission_id FROM shared_solution s WHERE s.problem_id = :problem"
                + (authorId == null ? "" : " AND s.account_id = :author")
                + (language == null ? "" : " AND s.language = :language")
                + " " + LIKELY_SHOWN + " ORDER BY s.problem_id, " + columns + " LIMIT :size OFFSET :skipped";
        return database.read(handle -> handle.createQuery(sql)
                .bind("problem", problemId)
                .bind("author", authorId)
                .bind("language", language)
                .bind("size", size)
                .bind("skipped", skipped)
                .mapTo(Long.class)
                .list());
    }
}
