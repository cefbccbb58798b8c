package org.minojudge.web.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.minojudge.web.http.Access;
import org.minojudge.web.http.Rate;
import org.minojudge.web.http.Route;
import org.minojudge.web.lti.TestPlatform;
import org.minojudge.web.site.Browser;
import org.minojudge.web.site.TestSite;
import org.openqa.selenium.Cookie;

/**
 * Holds every route to the same rules, on one populated site. routes.txt says who gets in, and how to make a valid call.
 * Those tests come first that leave the site as it was.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Timeout(600)
class EveryRouteTest {
    private static TestSite site;
    private static TestPlatform platform;
    private static Callers callers;
    private static Prober prober;
    private static List<RouteLine> entries;
    private static Map<String, Route> routes;

    private final TextCheck textCheck = new TextCheck();
    private final List<String> faults = new ArrayList<>();

    @BeforeAll
    @Timeout(600)
    static void populate() throws Exception {
        site = TestSite.start();
        platform = new TestPlatform(site);
        callers = new Callers(site);
        prober = new Prober(site, callers, new Population(site, callers, platform));
        entries = RouteLine.readAll();
        routes = site.site().routes().stream().collect(Collectors.toMap(RouteLine::shapeOf, Function.identity()));
    }

    @AfterAll
    static void stop() {
        site.close();
        platform.close();
    }

    @AfterEach
    void nothingWasFound() {
        assertThat(String.join("\n", faults)).isEmpty();
    }

    /** Whatever a test asks, the answer must be no fault of the server's, and must keep users' text as text. */
    private RouteAnswer send(Call call, Who who, String label) {
        RouteAnswer reply = prober.send(call, who);
        Optional<Document> page = Optional.of(reply).filter(it -> it.is("html")).map(it -> TextCheck.parse(it.text()));
        textCheck.faults(reply, page).forEach(fault -> faults.add(label + ": " + fault));
        expect(reply.status() < 500, label, reply);
        if (page.isPresent()) {
            page.get()
                    .select("form[method=post]:not([action^=http]):not(:has([name=_once]))")
                    .forEach(form -> faults.add(label + ": no one-time field in " + form.attr("action")));
        }
        return reply;
    }

    private RouteAnswer send(RouteLine entry, Who who) {
        return send(prober.call(entry, who), who, entry + " as " + who);
    }

    private void expect(boolean holds, String label, Object found) {
        if (!holds) {
            faults.add(label + ": " + found);
        }
    }

    private static List<RouteLine> onePerRoute() {
        Set<String> seen = new HashSet<>();
        return entries.stream().filter(entry -> seen.add(entry.shape())).toList();
    }

    @Test
    @Order(1)
    void eachRouteHasAnEntryAndEachEntryARoute() {
        Set<String> listed = entries.stream().map(RouteLine::shape).collect(Collectors.toSet());
        routes.forEach((shape, route) -> expect(listed.contains(shape), route.toString(), "not in routes.txt"));
        entries.forEach(entry -> expect(routes.containsKey(entry.shape()), entry.toString(), "no such route"));
    }

    @Test
    @Order(2)
    @Tag("thorough")
    void everyPageIsAccessibleAndFitsAPhone() throws IOException {
        Set<String> seen = new TreeSet<>();
        try (Browser browser = new Browser(site)) {
            Auditor auditor = new Auditor(browser);
            browser.open("/signin");
            for (RouteLine entry : entries) {
                // A participant's page has the most on it, but for those that only staff or only visitors get.
                for (Who who : List.of(Who.AUTHOR, Who.ORGANIZER, Who.VISITOR)) {
                    if (!entry.isWrite()
                            && entry.admitted().contains(who)
                            && !seen.contains(entry.shape())
                            && isPage(send(entry, who))) {
                        seen.add(entry.shape());
                        browser.driver().manage().addCookie(new Cookie("mino_session", callers.session(who)));
                        browser.open(prober.call(entry, who).target());
                        auditor.faults().forEach(fault -> faults.add(entry + " as " + who + ", " + fault));
                    }
                }
            }
            browser.open("/no-such-page");
            faults.addAll(auditor.faults());
        }
        assertThat(seen).hasSizeGreaterThan(50);
    }

    private static boolean isPage(RouteAnswer reply) {
        return reply.status() == 200
                && reply.is("html")
                && !reply.header("Content-Disposition").startsWith("attachment");
    }

    @Test
    @Order(3)
    void thoseNamedGetInAndAllOthersAreRefused() {
        walk((entry, who) -> !isMerelyAContestant(entry, who));
        assertThat(textCheck.typesWithText())
                .contains(
                        "text/html",
                        "text/csv",
                        "text/tab-separated-values",
                        "application/json",
                        "text/event-stream",
                        "application/x-ndjson",
                        "image/svg+xml");
    }

    @Test
    @Order(3)
    @Tag("thorough")
    void aPostTakesAwayNothingThatAContestantHas() {
        walk(EveryRouteTest::isMerelyAContestant);
    }

    /** Whether someone with a post gets in as any contestant does. */
    private static boolean isMerelyAContestant(RouteLine entry, Who who) {
        return Who.WITH_POSTS.contains(who) && entry.admitted().containsAll(Set.of(who, Who.CONTESTANT));
    }

    private void walk(BiPredicate<RouteLine, Who> wanted) {
        for (RouteLine entry : entries) {
            // Those who get in come last, so that no refusal is merely for a thing that they have removed.
            for (boolean admitted : List.of(false, true)) {
                for (Who who : Who.values()) {
                    if (entry.admitted().contains(who) == admitted && wanted.test(entry, who)) {
                        RouteAnswer reply = send(entry, who);
                        expect(
                                admitted ? reply.isAdmission(entry) : reply.isRefusal(),
                                entry + (admitted ? " must admit " : " must refuse ") + who,
                                reply);
                    }
                }
            }
        }
    }

    @Test
    @Order(4)
    void everyFormThatIsSentTwiceActsOnceAndGivesTheSameAnswer() throws InterruptedException {
        int acted = 0;
        for (RouteLine entry : onePerRoute()) {
            if (!entry.isForm()) {
                continue;
            }
            Who who = entry.strongest();
            Call call = prober.call(entry, who);
            call.fields.put("_once", entry.toString());
            call.query.put("force", "true");
            RouteAnswer first = send(call, who, entry.toString());
            Map<String, Integer> before = StoredRows.atRest(site.site().database());
            RouteAnswer second = send(call, who, entry + " again");
            Map<String, Integer> after = StoredRows.atRest(site.site().database());
            before.forEach((table, hash) -> expect(
                    hash.equals(after.get(table)) || (table.equals("account_session") && second.changesSession()),
                    entry + " again",
                    "changed " + table));
            expect(first.status() == second.status(), entry + " again", second);
            if (first.status() < 400) {
                acted++;
                expect(
                        first.text().equals(second.text())
                                && first.header("Location").equals(second.header("Location"))
                                && first.header("Set-Cookie").equals(second.header("Set-Cookie")),
                        entry + " again",
                        second);
            }
        }
        assertThat(acted).isGreaterThan(50);
    }

    @Test
    @Order(5)
    void aWriteThatReliesOnACookieNeedsThatCookiesToken() {
        String anothersToken = site.contestant().csrfToken();
        for (RouteLine entry : onePerRoute()) {
            Who who = entry.strongest();
            for (String token : entry.isWrite()
                            && who != Who.WORKER
                            && routes.get(entry.shape()).access() != Access.CROSS_SITE
                    ? List.of("", anothersToken)
                    : List.<String>of()) {
                RouteAnswer reply = prober.send(prober.call(entry, who), who, token);
                expect(reply.status() == 403, entry + (token.isEmpty() ? " with no token" : " with another's"), reply);
            }
        }
    }

    @Test
    @Order(6)
    void aBodyPastItsLimitIsRefusedBeforeItIsSent() throws IOException {
        for (RouteLine entry : onePerRoute()) {
            if (entry.isWrite()) {
                long limit = routes.get(entry.shape()).bodyLimit().bytes();
                String status = prober.announce(prober.call(entry, entry.strongest()), entry.strongest(), limit + 1);
                expect(status.startsWith("HTTP/1.1 413"), entry.toString(), status);
            }
        }
    }

    @Test
    @Order(7)
    void theManualStatesTheLimitsOfEveryRoute() throws IOException {
        List<String> rows = Files.readAllLines(Path.of(System.getProperty("judge.root"), "docs", "limits.md"));
        for (Route route : routes.values()) {
            Rate rate = route.rate();
            String calls = String.format(
                    Locale.ROOT,
                    "| %,d | %,d | %d |",
                    rate.perUser(),
                    rate.perAddress(),
                    rate.period().toMinutes());
            String size = route.method().equals("GET") ? "" : " " + route.bodyLimit();
            expect(
                    rows.stream().anyMatch(row -> row.endsWith(calls) && row.contains(size)),
                    route.toString(),
                    size + " " + calls);
        }
    }

    @Test
    @Order(8)
    @Tag("thorough")
    void junkInAnyPartOfARequestIsNeverTheServersFault() {
        for (RouteLine entry : onePerRoute()) {
            Who who = entry.strongest();
            for (Junk junk : Junk.of(entry, prober.call(entry, who))) {
                Call call = prober.call(entry, who);
                junk.spoil().accept(call);
                String label = entry + " with " + junk.description();
                RouteAnswer reply = send(call, who, label);
                expect(!junk.refused() || reply.status() >= 400, label, reply);
            }
            // Puts back what junk that passed has changed.
            send(entry, who);
        }
        // Such junk is stored now, and must break no page.
        for (RouteLine entry : entries) {
            if (!entry.isWrite()) {
                send(entry, entry.strongest());
                Call spare = prober.call(entry, entry.strongest());
                spare.path = spare.path
                        .replace("/problems/sum", "/problems/spare")
                        .replace("/contests/cup", "/contests/spare-contest");
                send(spare, entry.strongest(), spare.path);
            }
        }
    }

    /** The rate is counted before access is checked, so one contestant can try every route. */
    @Test
    @Order(9)
    @Tag("thorough")
    void everyRouteRefusesACallerWhoHasUsedUpItsRate() {
        site.clock().stop();
        site.clock().advance(Duration.ofHours(1));
        for (RouteLine entry : onePerRoute()) {
            Route route = routes.get(entry.shape());
            Rate rate = route.rate();
            boolean byAddress = route.access() == Access.CROSS_SITE;
            int allowance = byAddress ? rate.perAddress() : rate.perUser();
            // Static files and the health check have allowances too large to use up here.
            if (rate.perUser() <= Rate.READ.perUser()) {
                Call call = prober.call(entry, Who.CONTESTANT);
                RouteAnswer reply = prober.send(call, Who.CONTESTANT, "");
                for (int calls = 0; reply.status() != 429 && calls < allowance; calls++) {
                    reply = prober.send(call, Who.CONTESTANT, "");
                }
                expect(reply.status() == 429 && !reply.header("Retry-After").isEmpty(), entry.toString(), reply);
                if (byAddress) {
                    // The next call may have to be prepared from this address.
                    site.clock().advance(rate.period());
                }
            }
        }
    }
}
