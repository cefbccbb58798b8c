package org.minojudge.web.help;

import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.minojudge.core.grading.Urgency;
import org.minojudge.web.db.Database;
import org.minojudge.web.db.Transaction;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.Response;
import org.minojudge.web.http.User;
import org.minojudge.web.queue.JobJson;
import org.minojudge.web.queue.JobOwner;
import org.minojudge.web.queue.JobQueue;
import org.minojudge.web.queue.NewJob;

/** Queues a run, waits for it without holding a thread, and keeps nothing of it. */
final class Runs implements JobOwner<RunResult> {
    private static final Duration WAIT = Duration.ofMinutes(2);

    private final Database database;
    private final JobQueue queue;
    private final Clock clock;

    Runs(Database database, JobQueue queue, Clock clock) {
        this.database = database;
        this.queue = queue;
        this.clock = clock;
        queue.register(RunRunner.KIND, this);
    }

    /** A run goes behind a contest's submissions, even when it is made in that contest. */
    Response run(User user, RunRunner.Task task, Function<RunResult, Response> answer) {
        return database.transaction(transaction -> {
            Handle handle = transaction.handle();
            // What a server that was stopped never collected.
            handle.execute(
                    "DELETE FROM help_run WHERE created_at < ?", clock.instant().minus(Duration.ofHours(1)));
            long id = handle.createUpdate("INSERT INTO help_run (created_at) VALUES (?)")
                    .bind(0, clock.instant())
                    .executeAndReturnGeneratedKeys("id")
                    .mapTo(Long.class)
                    .one();
            queue.enqueue(
                    transaction,
                    new NewJob<>(
                            RunRunner.KIND,
                            id,
                            task,
                            Urgency.PRACTICE,
                            user.id(),
                            task.code().language()));
            return Response.deferred(
                    Signals.next(database, topic(id)),
                    WAIT,
                    () -> answer.apply(collect(id).orElseThrow(() -> HttpError.of(503, "help.run.no-grader"))));
        });
    }

    private Optional<RunResult> collect(long id) {
        return database.transaction(transaction -> {
            queue.cancel(transaction, RunRunner.KIND, id);
            Optional<String> result = transaction
                    .handle()
                    .select("SELECT result FROM help_run WHERE id = ? AND result IS NOT NULL", id)
                    .mapTo(String.class)
                    .findOne();
            transaction.handle().execute("DELETE FROM help_run WHERE id = ?", id);
            return result.map(json -> JobJson.read(json, RunResult.class));
        });
    }

    @Override
    public void completed(Transaction transaction, long id, RunResult result) {
        transaction.handle().execute("UPDATE help_run SET result = ? WHERE id = ?", JobJson.write(result), id);
        database.events().publish(transaction, topic(id), "");
    }

    @Override
    public void failed(Transaction transaction, long id, String cause) {
        database.events().publish(transaction, topic(id), "");
    }

    private static String topic(long id) {
        return "run-" + id;
    }
}
