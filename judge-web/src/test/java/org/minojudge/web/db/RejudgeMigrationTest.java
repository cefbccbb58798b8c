package org.minojudge.web.db;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RejudgeMigrationTest {
    /** Submission 1 got AC and then WA on version 1; submission 2 has the jury's AC; submission 3 got AC on version 2. */
    private static final String BEFORE = """
            INSERT INTO account (id, username, username_key, display_name, organization, role, password_hash, created_at)
            VALUES (1, 'a', 'a', '', '', 'organizer', '', CURRENT_TIMESTAMP);
            INSERT INTO problem (id, slug, listed, created_at) VALUES (1, 'p', TRUE, CURRENT_TIMESTAMP);
            INSERT INTO problem_version (id, problem_id, number, manifest, summary, created_at)
            SELECT n, 1, n, '', '', CURRENT_TIMESTAMP FROM (VALUES (1), (2)) AS v(n);
            INSERT INTO submission (id, account_id, problem_id, version_id, language, source_bytes, all_tests, by_staff,
                                    judgement_id, submitted_at)
            SELECT n, 1, 1, 1, 'c', 1, FALSE, FALSE, n + 1, CURRENT_TIMESTAMP FROM (VALUES (1), (2), (3)) AS v(n);
            INSERT INTO judgement (id, submission_id, version_id, verdict, overridden_by, group_scores, time_ms, memory_kb,
                                   tests_passed, test_count, reason, judged_at)
            SELECT id, sent, version, verdict, NULLIF(jury, 0), '[]', 1, 1, 1, 1, '', CURRENT_TIMESTAMP
            FROM (VALUES (1, 1, 1, 'AC', 0), (2, 1, 1, 'WA', 0), (3, 2, 1, 'AC', 1), (4, 3, 2, 'AC', 0))
                AS v(id, sent, version, verdict, jury);
            INSERT INTO rejudge (id, practice_only, state, total, judged, last_queued, requested_by, created_at)
            VALUES (1, FALSE, 'JUDGING', 6, 5, 6, 1, CURRENT_TIMESTAMP);
            INSERT INTO rejudge_item (id, rejudge_id, submission_id, version_id, verdict, group_scores, tests_passed,
                                      test_count, settled, earlier_id)
            SELECT id, 1, sent, 1, NULLIF(verdict, '-'), '[]', 1, 1, earlier > 0, NULLIF(earlier, 0)
            FROM (VALUES (1, 1, 'WA', 1), (2, 1, 'WA', 0), (3, 1, 'JE', 0), (4, 2, 'WA', 0), (5, 3, 'WA', 0), (6, 3, '-', 0))
                AS v(id, sent, verdict, earlier)""";

    @Test
    void earlierRejudgesKeepTheirEffects(@TempDir Path folder) {
        try (Database database = Database.openAsItIs(folder, TestDatabase.url(folder))) {
            database.schema().migrateTo(41);
            database.write(transaction -> Stream.of(BEFORE.split(";", -1))
                    .forEach(statement -> transaction.handle().execute(statement)));
            database.schema().migrateTo(42);
            List<String> effects = database.read(handle -> handle.select("SELECT effect FROM rejudge_item ORDER BY id")
                    .mapTo(String.class)
                    .list());
            assertThat(effects).containsExactly("CHANGED", "SAME", "FAILED", "OVERRIDDEN", "SUPERSEDED", "PENDING");
        }
    }
}
