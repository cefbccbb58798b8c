package org.minojudge.web.removal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minojudge.web.db.Database;
import org.minojudge.web.db.TestDatabase;
import org.minojudge.web.removal.files.BlobReferences;

/**
 * Any column of text, bytes or large numbers could name a row or a blob, whatever it is called and whether or not it has a
 * foreign key. So each must be in {@link References}, in {@link BlobReferences}, or listed here as naming neither.
 */
class SchemaTest {
    /** Each line is a table and its columns. A job's subject is here because each kind of job tells the queue its table. */
    private static final String NAMING_NOTHING = """
            account username username_key display_name organization role password_hash email
            account_former_name username_key
            account_identity issuer subject claim
            account_policy contact
            account_session address secret_hash user_agent proxy_user
            account_token name secret_hash
            audit_entry action arguments
            banked_comment content
            bulk_import name state
            bundled_problem folder
            clarification content
            contest description freeze_seconds length_seconds revision rules slug title window_seconds
            contest_former_slug slug
            contest_problem color label
            contest_run change_number
            contest_run_counter last_change
            contest_team extra_seconds name organization status
            course_staff role section
            draft_detail content
            draft_task failure translations kind
            expected_claim claim
            form_answer answer form_hash
            help_draft content language revision
            help_draft_history content language refused_page
            help_pictures result
            help_run result
            help_search result verdict
            hole_check solution digest outcome input_hash result
            hole_dismissal input_hash
            hole_job digest
            import_item name slug status findings
            imported_problem digest
            packaged_problem listed_as fingerprint label color
            job_need language
            help_language language
            job holder reserved_for kind language subject token turn
            judgement group_scores memory_kb reason time_ms verdict
            judgement_detail content
            machine_verification machine holder outcome
            mail_link secret_hash purpose email
            marking_comment content file_name
            lti_activity resource_link title named_slug line_item_url outage
            lti_course deployment context title members_url sync_problem
            lti_grade problem
            lti_group_code secret_hash
            lti_invitation secret_hash name origins
            lti_keys signing_key next_key
            lti_launch secret_hash nonce browser_hash content
            lti_member subject role listed_role
            lti_platform name issuer client deployments authorization_url token_url token_audience keys_url origins refused_deployment
            mistake_pattern result
            practice_band language
            practice_best amount language measure
            practice_problem accepted solvers submissions
            practice_solution amount language measure
            print_job title content state failure detail
            print_policy print_mode
            problem slug
            problem_old_slug slug
            problem_set title description
            problem_text sources words
            problem_version summary
            rejudge discarded_up_to last_queued state tests_reused tests_run
            rejudge_item cause content effect group_scores verdict
            rejudge_step content
            roster_group name
            roster_member student_number section email canvas_id
            roster_step usernames content
            roster_team name organization
            rubric_item content
            ruling_remark content
            run_policy least_role
            shared_solution language
            similarity_report choice state token
            site_announcement title content
            site_identity token
            site_look name logo logo_type logo_hash
            submission entry_point ignored_because language verdict
            submission_files content
            submission_key idempotency_key
            submission_source content
            team_logo hash small_png large_png
            verification intent
            worker holder presence speed_ms
            worker_token name secret_hash
            """;

    @Test
    void everyColumnThatCouldNameARowOrABlobIsAccountedFor(@TempDir Path folder) throws Exception {
        try (Database database = TestDatabase.open(folder)) {
            database.snapshot(handle -> {
                assertThat(unaccountedFor(handle))
                        .as(
                                "Add each to removal.References if it names a row, to removal.files.BlobReferences if it names"
                                        + " a blob, and otherwise to NAMING_NOTHING in this test")
                        .isEmpty();
                assertThat(suspects(handle))
                        .as("declared columns that are gone")
                        .containsAll(declared());
                foreignKeys(handle)
                        .forEach((column, target) -> assertThat(References.ALL)
                                .as("the foreign key %s to %s", column, target)
                                .anyMatch(reference -> nameOf(reference).equals(column)
                                        && reference.target().equals(target)
                                        // Only an account's row is never deleted.
                                        && (reference.fate() != References.Fate.STAYS || target.equals("account"))));
            });

            database.write(transaction -> transaction.handle().execute("""
                    CREATE TABLE later (id BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY, winner BIGINT,
                        picture VARCHAR(64), settings VARCHAR, task_id INTEGER, place INTEGER, shown BOOLEAN)"""));
            database.snapshot(handle -> assertThat(unaccountedFor(handle))
                    .containsExactly("later.picture", "later.settings", "later.task_id", "later.winner"));
        }
    }

    private static Set<String> unaccountedFor(Handle handle) throws SQLException {
        Set<String> columns = suspects(handle);
        columns.removeAll(declared());
        return columns;
    }

    private static Set<String> suspects(Handle handle) throws SQLException {
        Set<String> columns =
                new TreeSet<>(handle.select("""
                        SELECT table_name || '.' || column_name FROM information_schema.columns
                        WHERE table_schema = CURRENT_SCHEMA AND table_name <> 'flyway_schema_history' AND is_identity = 'NO'
                          AND (column_name LIKE '%!_id' ESCAPE '!' OR LOWER(data_type) NOT IN
                              ('boolean', 'integer', 'double precision', 'timestamp with time zone'))""").mapTo(String.class).list());
        columns.addAll(foreignKeys(handle).keySet());
        return columns;
    }

    private static Set<String> declared() {
        Set<String> columns =
                References.ALL.stream().map(SchemaTest::nameOf).collect(Collectors.toCollection(HashSet::new));
        BlobReferences.ALL.forEach(source -> columns.add(source.table() + "." + source.column()));
        NAMING_NOTHING
                .lines()
                .map(line -> List.of(line.split(" ")))
                .forEach(words -> words.stream().skip(1).forEach(column -> columns.add(words.get(0) + "." + column)));
        return columns;
    }

    private static String nameOf(References.Reference reference) {
        return reference.table() + "." + reference.column();
    }

    /** The table that each such column refers to. */
    private static Map<String, String> foreignKeys(Handle handle) throws SQLException {
        Connection connection = handle.getConnection();
        Map<String, String> keys = new HashMap<>();
        for (String table : handle.select(
                        "SELECT table_name FROM information_schema.tables WHERE table_schema = CURRENT_SCHEMA")
                .mapTo(String.class)
                .list()) {
            try (ResultSet key = connection.getMetaData().getImportedKeys(null, connection.getSchema(), table)) {
                while (key.next()) {
                    keys.put(table + "." + key.getString("FKCOLUMN_NAME"), key.getString("PKTABLE_NAME"));
                }
            }
        }
        return keys;
    }
}
