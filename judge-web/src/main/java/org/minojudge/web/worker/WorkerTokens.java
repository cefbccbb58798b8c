package org.minojudge.web.worker;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minojudge.web.account.AuditLog;
import org.minojudge.web.account.Names;
import org.minojudge.web.db.Database;
import org.minojudge.web.http.Caller;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.Secrets;
import org.minojudge.web.http.User;
import org.minojudge.web.queue.JobQueue;

/** The tokens that workers call with. Any number of workers may share one. Only their hashes are stored. */
final class WorkerTokens {
    private static final String PREFIX = "mino_worker_";
    private static final int MOST = 1_000;

    private final Database database;
    private final Machines machines;
    private final JobQueue queue;
    private final AuditLog audit;
    private final Clock clock;

    WorkerTokens(Database database, Machines machines, JobQueue queue, AuditLog audit, Clock clock) {
        this.database = database;
        this.machines = machines;
        this.queue = queue;
        this.audit = audit;
        this.clock = clock;
    }

    /** Gives the token, which cannot be read again. With no actor, the server makes it for itself. */
    String create(@Nullable User actor, String name) {
        String label = Names.line("name", name);
        if (label.isEmpty()) {
            throw HttpError.badRequest("http.missing", "name").inField("name");
        }
        String token = PREFIX + Secrets.random();
        return database.durably(transaction -> {
            if (all().size() >= MOST) {
                throw HttpError.of(409, "worker.too-many-tokens", MOST);
            }
            transaction
                    .handle()
                    .execute(
                            "INSERT INTO worker_token (name, secret_hash, created_at) VALUES (?, ?, ?)",
                            label,
                            Secrets.hash(token),
                            clock.instant());
            if (actor != null) {
                audit.record(transaction, actor, "worker.audit.created", label);
            }
            return token;
        });
    }

    List<WorkerToken> all() {
        return database.read(handle -> handle.select("SELECT * FROM worker_token ORDER BY id DESC")
                .map((row, context) -> new WorkerToken(
                        row.getLong("id"),
                        row.getString("name"),
                        row.getTimestamp("created_at").toInstant()))
                .list());
    }

    /** Its workers' jobs go back into the queue. */
    void revoke(User actor, long id) {
        database.write(transaction -> {
            WorkerToken token =
                    all().stream().filter(found -> found.id() == id).findFirst().orElseThrow(HttpError::notFound);
            transaction.handle().execute("DELETE FROM worker_token WHERE id = ?", id);
            queue.holders().stream()
                    .filter(holder -> holder.startsWith(holder(id, "")))
                    .distinct()
                    .forEach(queue::releaseAll);
            machines.changed(transaction);
            audit.record(transaction, actor, "worker.audit.revoked", token.name());
        });
    }

    static String holder(long tokenId, String workerId) {
        return JobQueue.WORKER + tokenId + "/" + workerId;
    }

    Optional<Caller.Worker> find(String token) {
        if (!token.startsWith(PREFIX)) {
            return Optional.empty();
        }
        return database.read(
                handle -> handle.select("SELECT id, name FROM worker_token WHERE secret_hash = ?", Secrets.hash(token))
                        .map((row, context) -> new Caller.Worker(row.getLong("id"), row.getString("name")))
                        .findOne());
    }
}
