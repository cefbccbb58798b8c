package org.minojudge.web.help;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.minojudge.core.language.Source;
import org.minojudge.web.db.Database;
import org.minojudge.web.http.Access;
import org.minojudge.web.http.Rate;
import org.minojudge.web.http.Request;
import org.minojudge.web.http.Response;
import org.minojudge.web.http.Routes;
import org.minojudge.web.submission.Editor;
import org.minojudge.web.submission.Submissions;

/** What is in someone's editor, kept on the server so that none of it stays on a shared computer. */
final class CodeDrafts {
    private static final Rate RATE = Rate.perMinute("draft", 120, 120);
    private static final String OWN = " WHERE account_id = :account AND problem_id = :problem AND contest_id = :scope";

    private final Database database;
    private final EditorAccess desks;
    private final Clock clock;

    /** An empty source discards the draft. */
    record Draft(String language, String source) {}

    CodeDrafts(Database database, EditorAccess desks, Clock clock) {
        this.database = database;
        this.desks = desks;
        this.clock = clock;
    }

    void register(Routes routes) {
        for (String page : EditorAccess.PAGES) {
            routes.get(page + "/drafts", Access.SIGNED_IN, Rate.READ, this::list);
            routes.post(page + "/drafts", Access.SIGNED_IN, RATE, Editor.BODY_LIMIT, this::save);
        }
    }

    /** The language is that of the newest draft, on this problem or else on any. */
    private Response list(Request request) {
        Map<String, Long> key = key(request, desks.require(request));
        return database.read(handle -> {
            List<Draft> drafts = handle.createQuery(
                            "SELECT language, content FROM help_draft" + OWN + " ORDER BY saved_at DESC")
                    .bindMap(key)
                    .map((row, context) -> new Draft(row.getString(1), new String(row.getBytes(2), UTF_8)))
                    .list();
            String language = drafts.stream()
                    .map(Draft::language)
                    .findFirst()
                    .or(() -> handle.select(
                                    "SELECT language FROM help_draft WHERE account_id = ? ORDER BY saved_at DESC LIMIT 1",
                                    request.user().id())
                            .mapTo(String.class)
                            .findOne())
                    .orElse("");
            return Response.json(Map.of("language", language, "drafts", drafts));
        });
    }

    private Response save(Request request) throws IOException {
        EditorAccess.Desk desk = desks.require(request);
        Draft draft = request.json(Draft.class);
        Source source = new Source(draft.language(), draft.source().getBytes(UTF_8));
        Submissions.check(source, desk.languages());
        Map<String, Object> values = new HashMap<>(key(request, desk));
        values.putAll(Map.of("language", source.language(), "content", source.bytes(), "now", clock.instant()));
        List<String> statements = draft.source().isEmpty()
                ? List.of("DELETE FROM help_draft" + OWN + " AND language = :language")
                : List.of(
                        """
                        INSERT INTO help_draft VALUES (:account, :problem, :scope, :language, :content, :now)
                        ON CONFLICT DO NOTHING""",
                        "UPDATE help_draft SET content = :content, saved_at = :now" + OWN
                                + " AND language = :language");
        database.write(transaction -> statements.forEach(
                sql -> transaction.handle().createUpdate(sql).bindMap(values).execute()));
        return Response.noContent();
    }

    private static Map<String, Long> key(Request request, EditorAccess.Desk desk) {
        return Map.of("account", request.user().id(), "problem", desk.problem().id(), "scope", desk.draftScope());
    }
}
