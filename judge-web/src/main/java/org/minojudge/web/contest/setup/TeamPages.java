package org.minojudge.web.contest.setup;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.minojudge.core.standings.Team;
import org.minojudge.web.account.Account;
import org.minojudge.web.account.Accounts;
import org.minojudge.web.contest.ContestFeature;
import org.minojudge.web.contest.access.Seats;
import org.minojudge.web.contest.model.Contest;
import org.minojudge.web.contest.model.ContestTeam;
import org.minojudge.web.http.Access;
import org.minojudge.web.http.Form;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.Rate;
import org.minojudge.web.http.Request;
import org.minojudge.web.http.Response;
import org.minojudge.web.http.Routes;
import org.minojudge.web.http.Text;

/** A contest's teams, for the organizer: their status, their extra time and their seats in an exam. */
public final class TeamPages {
    private static final int PAGE_SIZE = 50;

    private final ContestFeature feature;
    private final Seats seats;
    private final Accounts accounts;

    public TeamPages(ContestFeature feature, Seats seats, Accounts accounts) {
        this.accounts = accounts;
        this.feature = feature;
        this.seats = seats;
    }

    public void register(Routes routes) {
        String teams = "/contests/{id}/manage/teams";
        routes.get(teams, Access.ORGANIZER, Rate.READ, this::list);
        routes.post(teams + "/{team}", Access.ORGANIZER, Rate.WRITE, Routes.SMALL_BODY, request -> {
            Contest contest = feature.contests().viewer(request).contest();
            Form form = request.form();
            feature.planning()
                    .setTeam(
                            request.user(),
                            contest,
                            request.id("team"),
                            form.choice("status", Team.Status.class).orElseThrow(() -> Form.missing("status")),
                            Duration.ofMinutes(form.number("extra", 0, PlanForm.MAX_MINUTES)
                                    .orElse(0L)));
            return back(contest, form, "contest.saved");
        });
        routes.post(teams + "/{team}/free-seat", Access.ORGANIZER, Rate.WRITE, Routes.SMALL_BODY, request -> {
            Contest contest = feature.contests().viewer(request).contest();
            seats.free(
                    request.user(),
                    contest,
                    contest.teams().find(request.id("team")).orElseThrow(HttpError::notFound));
            return back(contest, request.form(), "contest.exam.seat-freed");
        });
    }

    private static Response back(Contest contest, Form form, String message) {
        return Response.redirect(form.optional("back").orElse(contest.url() + "/manage/teams"), Text.of(message));
    }

    /** By team. Two students may have the same name, and only these tell them apart. */
    private Map<Long, String> usernames(List<ContestTeam> teams) {
        Map<Long, Account> members = accounts.findAll(
                teams.stream().flatMap(team -> team.members().stream()).toList());
        return teams.stream()
                .collect(Collectors.toMap(
                        ContestTeam::id,
                        team -> team.members().stream()
                                .flatMap(id -> Stream.ofNullable(members.get(id)))
                                .map(Account::username)
                                .collect(Collectors.joining(" "))));
    }

    private Response list(Request request) throws IOException {
        Form query = request.query();
        String wanted = query.value("q").strip().toLowerCase(Locale.ROOT);
        long after = query.number("after", 0, Long.MAX_VALUE).orElse(0L);
        List<ContestTeam> all =
                feature.contests().viewer(request).contest().teams().all();
        Map<Long, String> usernames = usernames(all);
        List<ContestTeam> found = all.stream()
                .filter(team -> team.id() > after
                        && (team.name() + "\n" + team.organization() + "\n" + usernames.get(team.id()))
                                .toLowerCase(Locale.ROOT)
                                .contains(wanted))
                .limit(PAGE_SIZE + 1)
                .toList();
        return feature.pages()
                .page(request, "contest/manage/teams")
                .with("teams", found.stream().limit(PAGE_SIZE).toList())
                .with("usernames", usernames)
                .with("query", query)
                .with(
                        "next",
                        found.size() > PAGE_SIZE ? found.get(PAGE_SIZE - 1).key() : null);
    }
}
