package org.minojudge.web.account;

import java.net.InetAddress;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.minojudge.web.db.Database;
import org.minojudge.web.http.Credentials;
import org.minojudge.web.http.Request;
import org.minojudge.web.http.Secrets;

/** Signed-in browsers. Only a hash of each cookie is stored, so a copy of the database signs nobody in. */
public final class Sessions {
    private static final int MAX_USER_AGENT = 300;
    private static final int MAX_PER_ACCOUNT = 50;

    private final Database database;
    private final Clock clock;

    Sessions(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Gives the secret for the cookie. The account's oldest session ends when it has too many. */
    public String start(long accountId, InetAddress from, String userAgent, Duration lifetime) {
        String secret = Secrets.random();
        Instant now = clock.instant();
        database.write(transaction -> {
            transaction
                    .handle()
                    .execute("DELETE FROM account_session WHERE account_id = ? AND expires_at <= ?", accountId, now);
            list(accountId).stream().skip(MAX_PER_ACCOUNT - 1).forEach(old -> end(accountId, old.id()));
            transaction
                    .handle()
                    .execute(
                            """
                    INSERT INTO account_session (account_id, secret_hash, address, user_agent, created_at, expires_at)
                    VALUES (?, ?, ?, ?, ?, ?)""",
                            accountId,
                            Secrets.hash(secret),
                            from.getHostAddress(),
                            userAgent.substring(0, Math.min(userAgent.length(), MAX_USER_AGENT)),
                            now,
                            now.plus(lifetime));
        });
        return secret;
    }

    /** The newest first. */
    public List<Session> list(long accountId) {
        return database.read(handle -> handle.select(
                        "SELECT * FROM account_session WHERE account_id = ? AND expires_at > ? ORDER BY id DESC",
                        accountId,
                        clock.instant())
                .map((row, context) -> new Session(
                        row.getLong("id"),
                        row.getString("address"),
                        row.getString("user_agent"),
                        row.getTimestamp("created_at").toInstant()))
                .list());
    }

    /** The id of the session that sent the request; nothing when it came with a token or a password. */
    public Optional<Long> idOf(Request request) {
        if (!(request.credentials().orElse(null) instanceof Credentials.Session session)) {
            return Optional.empty();
        }
        return database.read(handle -> handle.select(
                        "SELECT id FROM account_session WHERE secret_hash = ?", Secrets.hash(session.secret()))
                .mapTo(Long.class)
                .findOne());
    }

    public void end(long accountId, long sessionId) {
        database.write(transaction -> transaction
                .handle()
                .execute("DELETE FROM account_session WHERE account_id = ? AND id = ?", accountId, sessionId));
    }

    /** Ends every session of the request's user but the one that sent it. */
    public void endOthers(Request request) {
        long kept = idOf(request).orElse(-1L);
        database.write(transaction -> transaction
                .handle()
                .execute(
                        "DELETE FROM account_session WHERE account_id = ? AND id <> ?",
                        request.user().id(),
                        kept));
    }

    public void endAll(long accountId) {
        database.write(transaction ->
                transaction.handle().execute("DELETE FROM account_session WHERE account_id = ?", accountId));
    }

    Optional<Account> owner(String secret) {
        return database.read(handle -> handle.select("""
                        SELECT a.* FROM account_session s JOIN account a ON a.id = s.account_id
                        WHERE s.secret_hash = ? AND s.expires_at > ?""", Secrets.hash(secret), clock.instant())
                .map(Accounts::read)
                .findOne());
    }
}
