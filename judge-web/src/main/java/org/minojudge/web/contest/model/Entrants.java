package org.minojudge.web.contest.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.minojudge.web.account.Account;
import org.minojudge.web.db.Transaction;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.roster.Group;
import org.minojudge.web.roster.Member;
import org.minojudge.web.roster.Rosters;
import org.minojudge.web.roster.Team;

/** Puts teams into contests: those of a roster, which it follows until a contest is over, and people who join. */
public final class Entrants implements Rosters.Listener {
    private final Contests contests;
    private final Rosters rosters;

    public Entrants(Contests contests, Rosters rosters) {
        this.contests = contests;
        this.rosters = rosters;
    }

    /** Makes the account a team of one in a contest that is open to all. Joining twice is joining once. */
    public Contest join(Contest contest, Account account) {
        return contests.change(contest.id(), (transaction, stored) -> {
            ContestViewer viewer = contests.viewer(stored, account.user());
            if (viewer.mayJoin()) {
                long team = insert(transaction.handle(), stored, null, account.displayName(), account.organization());
                transaction
                        .handle()
                        .execute("INSERT INTO contest_member VALUES (?, ?, ?)", stored.id(), account.id(), team);
            } else if (!viewer.isParticipant()) {
                throw HttpError.forbidden("contest.cannot-join");
            }
        });
    }

    @Override
    public void changed(Transaction transaction, long groupId) {
        for (long id : using(transaction, groupId)) {
            contests.change(id, (same, contest) -> {
                if (!contest.isOver(contests.now())) {
                    follow(transaction.handle(), contest, rosters.teams(groupId));
                }
            });
        }
    }

    @Override
    public void removingMember(Transaction transaction, long groupId, Member member) {
        requireNoRuns(transaction, groupId, List.of(member), member.username());
    }

    @Override
    public void deletingTeam(Transaction transaction, Team team) {
        requireNoRuns(transaction, team.groupId(), team.members(), team.name());
    }

    /** A run is on a board only while its author is in a team, and a contest that ends keeps the teams that it has. */
    private void requireNoRuns(Transaction transaction, long groupId, List<Member> leaving, String name) {
        for (long id : using(transaction, groupId)) {
            contests.find(id)
                    .filter(contest -> contest.phase(contests.now()) == Phase.RUNNING)
                    .ifPresent(contest -> {
                        if (leaving.stream()
                                .anyMatch(member -> hasSubmitted(transaction.handle(), id, member.accountId()))) {
                            throw HttpError.of(409, "contest.team-in-use", name, contest.title());
                        }
                    });
        }
    }

    @Override
    public void deletingGroup(Transaction transaction, Group group) {
        using(transaction, group.id()).stream()
                .flatMap(id -> contests.find(id).stream())
                .findFirst()
                .ifPresent(contest -> {
                    throw HttpError.of(409, "contest.group-in-use", contest.title());
                });
    }

    /** Gives a contest the teams of its new roster; with none, it is left empty for people to join. */
    void reset(Handle handle, Contest contest, @Nullable Long groupId) {
        follow(handle, contest, groupId == null ? List.of() : rosters.teams(groupId));
    }

    private static void follow(Handle handle, Contest contest, List<Team> roster) {
        Map<Long, ContestTeam> present = new HashMap<>();
        contest.teams().all().stream()
                .filter(team -> team.rosterTeamId() != null)
                .forEach(team -> present.put(team.rosterTeamId(), team));
        Set<Long> kept = new HashSet<>();
        handle.execute("DELETE FROM contest_member WHERE contest_id = ?", contest.id());
        for (Team team : roster) {
            ContestTeam known = present.get(team.id());
            long id = known == null ? insert(handle, contest, team.id(), team.name(), team.organization()) : known.id();
            if (known != null
                    && !(known.name().equals(team.name())
                            && known.organization().equals(team.organization()))) {
                handle.execute(
                        "UPDATE contest_team SET name = ?, organization = ? WHERE id = ?",
                        team.name(),
                        team.organization(),
                        id);
            }
            team.members()
                    .forEach(member -> handle.execute(
                            "INSERT INTO contest_member VALUES (?, ?, ?)", contest.id(), member.accountId(), id));
            kept.add(id);
        }
        contest.teams().all().stream()
                .filter(team -> !kept.contains(team.id()))
                .forEach(team -> handle.execute("DELETE FROM contest_team WHERE id = ?", team.id()));
    }

    private static long insert(
            Handle handle, Contest contest, @Nullable Long rosterTeamId, String name, String organization) {
        return handle.createUpdate("""
                        INSERT INTO contest_team (contest_id, roster_team_id, name, organization, status, extra_seconds)
                        VALUES (?, ?, ?, ?, 'OFFICIAL', 0)""")
                .bind(0, contest.id())
                .bind(1, rosterTeamId)
                .bind(2, name)
                .bind(3, organization)
                .executeAndReturnGeneratedKeys("id")
                .mapTo(Long.class)
                .one();
    }

    private static List<Long> using(Transaction transaction, long groupId) {
        return transaction
                .handle()
                .select("SELECT id FROM contest WHERE group_id = ? ORDER BY id", groupId)
                .mapTo(Long.class)
                .list();
    }

    private static boolean hasSubmitted(Handle handle, long contestId, long accountId) {
        return handle.select(
                        "SELECT id FROM submission WHERE account_id = ? AND contest_id = ? LIMIT 1",
                        accountId,
                        contestId)
                .mapTo(Long.class)
                .findOne()
                .isPresent();
    }
}
