package org.minojudge.web.account;

import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import org.minojudge.web.db.Database;
import org.minojudge.web.db.Transaction;
import org.minojudge.web.http.Json;
import org.minojudge.web.http.Messages;
import org.minojudge.web.http.Text;
import org.minojudge.web.http.User;

/** What staff did. An entry is written in the action's own transaction, so neither exists without the other. */
public final class AuditLog {
    private final Database database;
    private final Clock clock;

    /** One action, as a message for the reader's language. */
    public record Entry(long id, Instant at, long actorId, String actor, Text action) {}

    AuditLog(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** The message says what the actor did, as in "Disabled {0}". An argument may be a {@link Text} with none of its own. */
    public void record(Transaction transaction, User actor, String messageKey, Object... arguments) {
        List<Object> stored = Arrays.stream(arguments)
                .<Object>map(
                        argument -> argument instanceof Text text ? Map.of("key", text.key()) : argument.toString())
                .toList();
        transaction.makeDurable();
        transaction
                .handle()
                .execute(
                        "INSERT INTO audit_entry (actor_id, action, arguments, created_at) VALUES (?, ?, ?, ?)",
                        actor.id(),
                        messageKey,
                        Json.MAPPER.writeValueAsString(stored),
                        clock.instant());
    }

    /** The newest first, from below the given id. */
    public List<Entry> before(long id, int limit) {
        return database.read(handle -> handle.select("""
                        SELECT e.*, (SELECT username FROM account a WHERE a.id = e.actor_id) AS actor
                        FROM audit_entry e WHERE e.id < ? ORDER BY e.id DESC LIMIT ?""", id, limit)
                .map((row, context) -> new Entry(
                        row.getLong("id"),
                        row.getTimestamp("created_at").toInstant(),
                        row.getLong("actor_id"),
                        row.getString("actor"),
                        text(row.getString("action"), row.getString("arguments"))))
                .list());
    }

    private static Text text(String key, String json) {
        List<Object> arguments = Json.MAPPER
                .readTree(json)
                .valueStream()
                .<Object>map(node -> node.isObject() ? Text.of(node.path("key").asString()) : node.asString())
                .toList();
        Text text = new Text(key, arguments);
        try {
            Messages.format(Locale.ENGLISH, text);
            return text;
        } catch (MissingResourceException fromAnotherRelease) {
            return Text.of("account.audit.other", key, json);
        }
    }
}
