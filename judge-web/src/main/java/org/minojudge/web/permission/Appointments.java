package org.minojudge.web.permission;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.minojudge.web.db.Database;
import org.minojudge.web.http.CourseRole;
import org.minojudge.web.http.Posts;
import org.minojudge.web.http.User;

/** Stores who has which post, and what hold a roster has on an account. A call inside a transaction joins it. */
public final class Appointments {
    /** Every request asks this, and H2 keeps no plan for a statement that is itself a union. */
    private static final String POSTS = """
            SELECT kind, id, section FROM (
                SELECT role AS kind, group_id AS id, section FROM course_staff WHERE account_id = :account
                UNION ALL SELECT 'juror', contest_id, '' FROM contest_juror WHERE account_id = :account
                UNION ALL SELECT 'enrolled', group_id, '' FROM roster_member WHERE account_id = :account
                UNION ALL SELECT 'invited', group_id, '' FROM roster_invitation WHERE account_id = :account) posts""";

    /**
     * Whether the account {@code a} has nothing, and could get nothing back, beyond the course whose roster made it. Only
     * then is it that course's to change.
     */
    public static final String ONLY_ITS_ROSTERS = """
            (a.role = 'contestant' AND EXISTS (SELECT 1 FROM roster_account r WHERE r.account_id = a.id)
            AND NOT EXISTS (SELECT 1 FROM roster_member o JOIN roster_account r ON r.account_id = o.account_id
                WHERE o.account_id = a.id AND o.group_id <> r.group_id)
            AND NOT EXISTS (SELECT 1 FROM contest_member o JOIN contest c ON c.id = o.contest_id
                JOIN roster_account r ON r.account_id = o.account_id WHERE o.account_id = a.id AND c.group_id <> r.group_id)
            AND NOT EXISTS (SELECT 1 FROM account_identity o WHERE o.account_id = a.id)
            AND NOT EXISTS (SELECT 1 FROM problem o WHERE o.owner_id = a.id)
            AND NOT EXISTS (SELECT 1 FROM problem_share o WHERE o.account_id = a.id)
            AND NOT EXISTS (SELECT 1 FROM course_staff o WHERE o.account_id = a.id)
            AND NOT EXISTS (SELECT 1 FROM contest_juror o WHERE o.account_id = a.id))""";

    private static final String ONLY_OF_GROUP =
            "AND a.id IN (SELECT account_id FROM roster_account WHERE group_id = :group) AND " + ONLY_ITS_ROSTERS;

    private final Database database;

    /** A post in a course. The section is empty unless an assistant has only one. */
    public record Appointment(long accountId, CourseRole role, String section) {}

    private record Row(String kind, long id, String section) {}

    public Appointments(Database database) {
        this.database = database;
    }

    /** The user with the posts that they have now. */
    public User withPosts(User user) {
        List<Row> rows = database.read(handle -> handle.createQuery(POSTS)
                .bind("account", user.id())
                .map((row, context) -> new Row(row.getString("kind"), row.getLong("id"), row.getString("section")))
                .list());
        Map<Long, Posts.Post> courses = new HashMap<>();
        Set<Long> juries = new HashSet<>();
        Set<Long> enrolments = new HashSet<>();
        Set<Long> invitations = new HashSet<>();
        for (Row row : rows) {
            switch (row.kind()) {
                case "juror" -> juries.add(row.id());
                case "enrolled" -> enrolments.add(row.id());
                case "invited" -> invitations.add(row.id());
                default ->
                    courses.put(
                            row.id(),
                            new Posts.Post(
                                    role(row.kind()),
                                    row.section().isEmpty() ? null : inSection(row.id(), row.section())));
            }
        }
        return user.with(new Posts(
                Map.copyOf(courses), Set.copyOf(juries), Set.copyOf(enrolments), Set.copyOf(invitations), Set.of()));
    }

    /** The accounts that the roster has in a section, whose name may be in any letter case. */
    public Set<Long> inSection(long groupId, String section) {
        return ids(
                "SELECT account_id FROM roster_member WHERE group_id = ? AND LOWER(section) = LOWER(?)",
                groupId,
                section);
    }

    /** The instructors first. */
    public List<Appointment> staffOf(long groupId) {
        return database.read(handle -> handle.select(
                        "SELECT * FROM course_staff WHERE group_id = ? ORDER BY role DESC, section, account_id",
                        groupId)
                .map((row, context) -> new Appointment(
                        row.getLong("account_id"), role(row.getString("role")), row.getString("section")))
                .list());
    }

    /** Only stores it. {@code CourseStaff} also has the course's contests follow, and writes to the audit log. */
    public void put(long groupId, Appointment post) {
        database.write(transaction -> {
            remove(groupId, post.accountId());
            execute(
                    "INSERT INTO course_staff (group_id, account_id, role, section) VALUES (?, ?, ?, ?)",
                    groupId,
                    post.accountId(),
                    post.role().id(),
                    post.section());
        });
    }

    public void remove(long groupId, long accountId) {
        execute("DELETE FROM course_staff WHERE group_id = ? AND account_id = ?", groupId, accountId);
    }

    public Set<Long> jurorsOf(long contestId) {
        return ids("SELECT account_id FROM contest_juror WHERE contest_id = ?", contestId);
    }

    /** Says whether that is a change. */
    public boolean setJuror(long contestId, long accountId, boolean juror) {
        return execute(
                juror
                        ? "INSERT INTO contest_juror (contest_id, account_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
                        : "DELETE FROM contest_juror WHERE contest_id = ? AND account_id = ?",
                contestId,
                accountId);
    }

    /** Notes that the group's roster has made the account. */
    public void madeBy(long groupId, long accountId) {
        execute("INSERT INTO roster_account (account_id, group_id) VALUES (?, ?)", accountId, groupId);
    }

    public Set<Long> accountsMadeBy(long groupId) {
        return ids("SELECT account_id FROM roster_account WHERE group_id = ?", groupId);
    }

    /**
     * Notes that the actor has put an account on a roster which did not have it. An instructor can name anyone, and an
     * exam closes the site to its participants, so an account that the roster did not make is only invited.
     */
    public void enrolled(User actor, long groupId, long accountId) {
        boolean own = ids("SELECT group_id FROM roster_account WHERE account_id = ?", accountId)
                .contains(groupId);
        if (own || May.runSite(actor)) {
            accept(groupId, accountId);
        } else {
            execute(
                    "INSERT INTO roster_invitation (group_id, account_id) VALUES (?, ?) ON CONFLICT DO NOTHING",
                    groupId,
                    accountId);
        }
    }

    /** The accounts that have yet to agree. Some may have left the roster. */
    public Set<Long> invitedTo(long groupId) {
        return ids("SELECT account_id FROM roster_invitation WHERE group_id = ?", groupId);
    }

    public void accept(long groupId, long accountId) {
        execute("DELETE FROM roster_invitation WHERE group_id = ? AND account_id = ?", groupId, accountId);
    }

    /** The members whose accounts the actor may change from the roster. Staff are left out, lest "all" lock an organizer out. */
    public Set<Long> changeableBy(User actor, long groupId) {
        if (!May.runGroup(actor, groupId)) {
            return Set.of();
        }
        String query = """
                SELECT a.id FROM roster_member m JOIN account a ON a.id = m.account_id
                WHERE m.group_id = :group AND a.role = 'contestant'
                """ + (May.runSite(actor) ? "" : ONLY_OF_GROUP);
        return database.read(handle -> handle.createQuery(query)
                .bind("group", groupId)
                .mapTo(Long.class)
                .set());
    }

    private Set<Long> ids(String query, Object... values) {
        return database.read(
                handle -> handle.select(query, values).mapTo(Long.class).set());
    }

    private boolean execute(String change, Object... values) {
        return database.durably(transaction -> transaction.handle().execute(change, values) > 0);
    }

    private static CourseRole role(String id) {
        return CourseRole.valueOf(id.toUpperCase(Locale.ROOT));
    }
}
