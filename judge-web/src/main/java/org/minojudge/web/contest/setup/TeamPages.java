package org.minojudge.web.contest.setup;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.minojudge.core.standings.Team;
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

    public TeamPages(ContestFeature feature, Seats seats) {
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

    private Response list(Request request) throws IOException {
        Form query = request.query();
        String wanted = query.value("q").strip().toLowerCase(Locale.ROOT);
        long after = query.number("after", 0, Long.MAX_VALUE).orElse(0L);
        List<ContestTeam> found = feature.contests().viewer(request).contest().teams().all().stream()
                .filter(team -> team.id() > after
                        && (team.name() + "\n" + team.organization())
                                .toLowerCase(Locale.ROOT)
                                .contains(wanted))
                .limit(PAGE_SIZE + 1)
                .toList();
        return feature.pages()
                .page(request, "contest/manage/teams")
                .with("teams", found.stream().limit(PAGE_SIZE).toList())
                .with("query", query)
                .with(
                        "next",
                        found.size() > PAGE_SIZE ? found.get(PAGE_SIZE - 1).key() : null);
    }
}
