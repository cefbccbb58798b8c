package org.minojudge.web.queue;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.minojudge.core.grading.Urgency;

/** The SQL of the queue. */
final class JobTable {
    private static final String HELD = " WHERE id = :job AND token = :token AND kind = :kind AND subject = :subject";
    private static final String LIVE = HELD + " AND lease_until > :now";

    private final Clock clock;
    private final boolean postgres;

    /** A job as it was claimed, with how long it has been in the queue. */
    record Taken(Job job, Duration age) {}

    JobTable(Clock clock, boolean postgres) {
        this.clock = clock;
        this.postgres = postgres;
    }

    /** A job's turn comes after its requester's last one, and after the next to be served. */
    void insert(Handle handle, NewJob<?> job) {
        handle.createUpdate("""
                INSERT INTO job (kind, subject, payload, urgency, requester, language, created_at, turn)
                VALUES (:kind, :subject, :payload, :urgency, :requester, :language, :now, 1 + GREATEST(
                    COALESCE((SELECT turn FROM job WHERE urgency = :urgency AND lease_until IS NULL
                              ORDER BY urgency, turn LIMIT 1),
                             (SELECT turn FROM job WHERE urgency = :urgency
                              ORDER BY urgency DESC, turn DESC LIMIT 1), 0),
                    COALESCE((SELECT turn FROM job WHERE requester = :requester AND urgency = :urgency
                              ORDER BY requester DESC, urgency DESC, turn DESC LIMIT 1), 0)))""")
                .bind("kind", job.kind().name())
                .bind("subject", job.subject())
                .bind("payload", JobJson.write(job.payload()))
                .bind("urgency", rank(job.urgency()))
                .bind("requester", job.requester())
                .bind("language", job.language())
                .bind("now", clock.instant())
                .execute();
    }

    /** No other claim sees the same job: PostgreSQL skips a locked row, and H2 runs one transaction at a time. */
    Optional<Taken> claim(Handle handle, Claim claim, Urgency urgency) {
        return next(handle, claim, urgency)
                .filter(next -> take(handle, next.job().lease(), claim.holder()));
    }

    /** A holder has one job at a time on its last try, so one that breaks its grader takes no neighbour down for good. */
    private Optional<Taken> next(Handle handle, Claim claim, Urgency urgency) {
        return handle.createQuery("""
                SELECT id, token, kind, subject, payload, created_at FROM job
                WHERE urgency = :urgency AND lease_until IS NULL AND kind = ANY(:kinds)
                    AND (language IS NULL OR language = ANY(:languages))
                    AND (tries < :tries - 1
                        OR NOT EXISTS (SELECT 1 FROM job held WHERE held.holder = :holder AND held.tries >= :tries))
                ORDER BY urgency, turn, id LIMIT 1""" + (postgres ? " FOR UPDATE SKIP LOCKED" : ""))
                .bind("urgency", rank(urgency))
                .bind("holder", claim.holder())
                .bind("tries", JobQueue.TRIES)
                .bindArray("kinds", String.class, claim.kinds())
                .bindArray("languages", String.class, claim.languages())
                .map((row, context) -> new Taken(
                        new Job(
                                new Lease(
                                        row.getLong("id"),
                                        row.getLong("token") + 1,
                                        row.getString("kind"),
                                        row.getLong("subject")),
                                urgency,
                                row.getString("payload")),
                        age(row.getTimestamp("created_at").toInstant())))
                .findOne();
    }

    private boolean take(Handle handle, Lease lease, String holder) {
        return handle.createUpdate("""
                UPDATE job SET token = :token, tries = tries + 1, holder = :holder, lease_until = :until
                WHERE id = :job AND token = :token - 1 AND lease_until IS NULL""")
                        .bindMethods(lease)
                        .bind("holder", holder)
                        .bind("until", clock.instant().plus(Lease.LENGTH))
                        .execute()
                == 1;
    }

    boolean renew(Handle handle, Lease lease) {
        return change(handle, "UPDATE job SET lease_until = :until" + LIVE, lease);
    }

    boolean finish(Handle handle, Lease lease) {
        return change(handle, "DELETE FROM job" + LIVE, lease);
    }

    boolean release(Handle handle, Lease lease) {
        return change(handle, "UPDATE job SET lease_until = NULL, holder = NULL, tries = tries - 1" + LIVE, lease);
    }

    /** Ends a live lease now, as if it had run out. */
    boolean expire(Handle handle, Lease lease) {
        return change(handle, "UPDATE job SET lease_until = created_at" + LIVE, lease);
    }

    /** For the only server, as it starts: its own leases are left over, and workers had nobody to renew theirs with. */
    void resume(Handle handle) {
        handle.execute(
                "UPDATE job SET lease_until = CASE WHEN holder LIKE ? THEN ? ELSE created_at END WHERE lease_until IS NOT NULL",
                JobQueue.WORKER + "%",
                clock.instant().plus(Lease.LENGTH));
    }

    boolean releaseAll(Handle handle, String holder) {
        return handle.execute(
                        "UPDATE job SET lease_until = NULL, holder = NULL, tries = tries - 1 WHERE holder = ?", holder)
                > 0;
    }

    int count(Handle handle, String kind, long requester) {
        return handle.select("SELECT COUNT(*) FROM job WHERE requester = ? AND kind = ?", requester, kind)
                .mapTo(int.class)
                .one();
    }

    List<String> holders(Handle handle) {
        return handle.select("SELECT holder FROM job WHERE lease_until > ?", clock.instant())
                .mapTo(String.class)
                .list();
    }

    Duration longestWait(Handle handle) {
        return handle.select("SELECT MIN(created_at) FROM job WHERE lease_until IS NULL")
                .mapTo(Instant.class)
                .findOne()
                .map(this::age)
                .orElse(Duration.ZERO);
    }

    private Duration age(Instant created) {
        Duration age = Duration.between(created, clock.instant());
        // Another server's clock may be ahead.
        return age.isNegative() ? Duration.ZERO : age;
    }

    List<Lease> expired(Handle handle) {
        return handle.select("SELECT id, token, kind, subject FROM job WHERE lease_until <= ?", clock.instant())
                .map((row, context) -> new Lease(
                        row.getLong("id"), row.getLong("token"), row.getString("kind"), row.getLong("subject")))
                .list();
    }

    boolean dropIfSpent(Handle handle, Lease lease, int tries) {
        return change(handle, "DELETE FROM job" + HELD + " AND lease_until <= :now AND tries >= " + tries, lease);
    }

    boolean requeue(Handle handle, Lease lease) {
        return change(
                handle, "UPDATE job SET lease_until = NULL, holder = NULL" + HELD + " AND lease_until <= :now", lease);
    }

    private boolean change(Handle handle, String sql, Lease lease) {
        Instant now = clock.instant();
        return handle.createUpdate(sql)
                        .bindMethods(lease)
                        .bind("now", now)
                        .bind("until", now.plus(Lease.LENGTH))
                        .execute()
                == 1;
    }

    List<JobQueue.Load> load(Handle handle) {
        return Stream.of(Urgency.values())
                .map(urgency -> handle.select("""
                        SELECT COUNT(*) - COUNT(lease_until) AS waiting, COUNT(lease_until) AS running
                        FROM job WHERE urgency = ?""", rank(urgency))
                        .map((row, context) -> new JobQueue.Load(urgency, row.getInt("waiting"), row.getInt("running")))
                        .one())
                .toList();
    }

    private static int rank(Urgency urgency) {
        return switch (urgency) {
            case CONTEST -> 0;
            case PRACTICE -> 1;
            case BACKGROUND -> 2;
        };
    }
}
