package org.minojudge.web.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.minojudge.core.verdict.Verdict;
import org.minojudge.web.catalog.Catalog;
import org.minojudge.web.catalog.ProblemEntry;
import org.minojudge.web.contest.access.Locks;
import org.minojudge.web.http.Caller;
import org.minojudge.web.site.Answer;
import org.minojudge.web.site.Browser;
import org.minojudge.web.site.Client;
import org.minojudge.web.site.TestSite;

/** Finished contests, taken from minute 1,000 on. */
class VirtualTest {
    private static final int LATER = 1_000;

    private static TestSite site;

    @BeforeAll
    static void start() {
        site = TestSite.with().slots(0).bundledProblems().start();
        site.clock().stop();
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    /** Gives the try's address. */
    private static String begin(TestContest contest, Client taker) {
        taker.post(contest.url + "/virtual").expect(303);
        return contest.url + "/virtual/"
                + taker.get(contest.url + "/virtual")
                        .html()
                        .select("[data-try]")
                        .attr("data-try");
    }

    /** Each row's rank and totals, with a star for one's own. */
    private static List<String> board(Client taker, String url) {
        return taker.get(url).expect(200).html().select("#board tbody tr").stream()
                .map(row -> String.join(" ", row.select(".place b, .total > *").eachText())
                        + (row.hasClass("mine") ? " *" : ""))
                .toList();
    }

    /** One team solves A at minute 30, and B in the freeze. Gives the id of that last run. */
    private static long play(TestContest contest) {
        Client team = contest.participant();
        contest.atMinute(30);
        contest.judge(contest.submit(team, "A"), Verdict.AC);
        contest.atMinute(100);
        contest.organizer
                .post(contest.url + "/clarifications/announce", "text", "Mind the corners")
                .expect(303);
        contest.atMinute(250);
        long last = contest.submit(team, "B");
        contest.judge(last, Verdict.AC);
        contest.atMinute(LATER);
        return last;
    }

    @Test
    void aTryGoesThroughTheContestMinuteByMinute() {
        TestContest contest = new TestContest(site).with("tetromino", "rectangles");
        Client taker = site.contestant();
        contest.atMinute(1);
        taker.post(contest.url + "/virtual").expect(403);
        long last = play(contest);
        contest.manage("thaw").expect(303);
        Stream.generate(() -> CompletableFuture.runAsync(
                        () -> taker.post(contest.url + "/virtual").expect(303)))
                .limit(3)
                .toList()
                .forEach(CompletableFuture::join);
        String own = begin(contest, taker);
        assertThat(taker.get(contest.url + "/virtual").html().select("[data-try]"))
                .hasSize(1);
        assertThat(taker.get(contest.url).html().select("#countdown").text()).isEqualTo("5:00:00");
        assertThat(taker.get(contest.url + "/scoreboard").expect(303).header("Location"))
                .isEqualTo(own);
        taker.get("/api" + contest.url + "/scoreboard").expect(403);
        taker.get("/submissions/" + last).expect(404);

        contest.atMinute(LATER + 20);
        contest.judge(contest.submit(taker, "A"), Verdict.AC);
        assertThat(board(taker, own)).containsExactly("1 1 20 *", "2 0 0");
        assertThat(taker.get(contest.url).html().select("#problems .verdict")).hasSize(1);
        assertThat(taker.get(contest.url + "/submissions").html().select("main tbody tr"))
                .hasSize(1);
        assertThat(taker.get(contest.url + "/clarifications").text()).doesNotContain("Mind the corners");
        contest.atMinute(LATER + 260);
        assertThat(taker.get(contest.url + "/clarifications").text()).contains("Mind the corners");
        assertThat(board(taker, own)).containsExactly("1 1 20 *", "2 1 30");
        assertThat(taker.get(own).html().select("#board .pending")).hasSize(1);

        contest.atMinute(LATER + 300);
        contest.send(taker, "B", "python3", "pass").expect(403);
        assertThat(board(taker, own)).containsExactly("1 2 280", "2 1 20 *");
        assertThat(taker.get(own).html().select("#result").text()).contains("1 solved, 20 min", "rank 2 of 2");
        site.contestant().get(own).expect(404);
    }

    @Test
    void aTryChangesNothingThatOthersGet() throws Exception {
        TestContest contest = new TestContest(site).with("tetromino", "rectangles");
        long last = play(contest);
        contest.manage("thaw").expect(303);
        contest.agree("finalize").expect(303);
        Client taker = site.contestant();
        Client visitor = site.visitor();
        visitor.get("/contests");
        Sweep.Subjects subjects = new Sweep.Subjects(contest.slug, "tetromino", List.of(Long.toString(last + 1)));
        List<String> staffPages = Stream.of("/exports/results.csv", "/balloons", "/scoreboard")
                .map(page -> contest.url + page)
                .toList();
        try (Sweep before = new Sweep(site, visitor, new Caller.Anonymous(), subjects, List.of(""))) {
            long revision = contest.stored().revision();
            begin(contest, taker);
            long run = contest.submit(taker, "A");
            contest.judge(run, Verdict.AC);
            assertThat(run).isEqualTo(last + 1);
            try (Sweep after = new Sweep(site, visitor, new Caller.Anonymous(), subjects, List.of(""))) {
                assertThat(before.differences(after)).isEmpty();
            }
            assertThat(contest.stored().revision()).isEqualTo(revision);
        }
        staffPages.forEach(
                page -> assertThat(contest.organizer.get(page).expect(200).text())
                        .doesNotContain(taker.user().username()));
        assertThat(contest.organizer.get("/api" + contest.url + "/submissions").json())
                .hasSize(2);
    }

    @Test
    void aFrozenOrClosedBoardDoesNotLeakThroughATry() {
        TestContest contest = new TestContest(site).with("tetromino", "rectangles");
        long hidden = play(contest);
        Client taker = site.contestant();
        String own = begin(contest, taker);
        contest.atMinute(LATER + 300);
        String solved = taker.get(own).html().select("#result, #board").outerHtml();
        contest.judge(hidden, Verdict.WA);
        assertThat(taker.get(own).html().select("#result, #board").outerHtml())
                .isEqualTo(solved)
                .contains("cell pending")
                .doesNotContain("rank 2");
        contest.saveAgreed("scoreboard", "PARTICIPANTS").expect(303);
        assertThat(board(taker, own)).isEmpty();
        assertThat(board(taker, begin(contest, taker))).isEmpty();
        contest.saveAgreed("exam", "true").expect(303);
        taker.post(contest.url + "/problems/A/submit", "language", "python3", "source", "pass")
                .expect(404);
        site.contestant().post(contest.url + "/virtual").expect(403);
    }

    @Test
    void aTryHasTheContestsRulesAndItsSubmissionsKeepThem() {
        TestContest contest = new TestContest(site, "attempts", "1", "language_python3", "true").with("tetromino");
        contest.atMinute(LATER - 1);
        Client taker = site.contestant();
        long earlier =
                TestContest.idOf(taker.post("/problems/tetromino/submit", "language", "python3", "source", "pass"));
        contest.atMinute(LATER);
        String own = begin(contest, taker);
        Locks locks = site.site().contests().locks();
        ProblemEntry problem =
                site.site().problems().catalog().find("tetromino").orElseThrow();
        assertThat(locks.helpAllowed(taker.user(), problem)).isFalse();
        assertThat(locks.helpAllowed(site.contestant().user(), problem)).isTrue();
        taker.get("/submissions/" + earlier + "/source").expect(404);
        assertThat(contest.send(taker, "A", "java", "class Main {}").status()).isBetween(400, 422);
        long run = contest.submit(taker, "A");
        contest.judge(run, Verdict.WA);
        assertThat(contest.send(taker, "A", "python3", "pass").expect(403).text())
                .contains("no attempts left");

        taker.post(own + "/give-up").expect(303);
        contest.send(taker, "A", "python3", "pass").expect(403);
        assertThat(locks.helpAllowed(taker.user(), problem)).isTrue();
        taker.get("/submissions/" + earlier + "/source").expect(200);
        taker.post(own + "/remove").expect(303);
        taker.get(own).expect(404);
        assertThat(taker.get("/submissions/" + run).expect(200).html().select("#tests"))
                .isEmpty();
        assertThat(locks.helpAllowed(
                        taker.user(),
                        site.site().submissions().submissions().find(run).orElseThrow()))
                .isFalse();

        begin(contest, taker);
        contest.submit(taker, "A");
        contest.organizer
                .send("DELETE", "/api" + contest.url + "?force=true", "text/plain", new byte[0])
                .expect(204);
        taker.get("/submissions/" + run).expect(404);
        taker.get("/submissions/" + earlier + "/source").expect(200);
    }

    @Test
    void aTryIsNoWayToTestForARunningContest() {
        TestContest old = new TestContest(site).with("tetromino");
        TestContest current = new TestContest(site).with("tetromino");
        Client member = current.participant();
        Client other = current.participant();
        begin(old, member);
        current.atMinute(1);
        old.send(member, "A", "python3", "pass").expect(409);
        other.post(old.url + "/virtual").expect(409);
        current.submit(member, "A");
        Client outsider = site.contestant();
        begin(old, outsider);
        old.submit(outsider, "A");
    }

    @Test
    void aTryIsRefusedOnlyToThoseWhoCanReadTheRunningContest() {
        Catalog catalog = site.site().problems().catalog();
        catalog.setListed(catalog.find("tetris-ai").orElseThrow().id(), false);
        TestContest old = new TestContest(site).with("tetris-ai");
        TestContest exam = new TestContest(site, "exam", "true").with("tetris-ai");
        exam.atMinute(1);
        Client outsider = site.contestant();
        assertThat(outsider.get(old.url + "/virtual").html().select("#virtual-start .alert"))
                .isEmpty();
        begin(old, outsider);
        old.submit(outsider, "A");
        exam.saveAgreed("exam", "false").expect(303);
        old.send(outsider, "A", "python3", "pass").expect(409);
    }

    @Test
    void organizersTurnTriesOffAndOnEvenWhenTheResultsAreFinal() {
        TestContest contest = new TestContest(site).with("tetromino");
        contest.atMinute(LATER);
        contest.agree("finalize").expect(303);
        Client taker = site.contestant();
        String own = begin(contest, taker);
        contest.judge(contest.submit(taker, "A"), Verdict.AC);
        contest.atMinute(LATER + 1);
        assertThat(TestContest.told(contest.manage("virtual", "allow", "false")))
                .contains("1 virtual try is running");
        contest.submit(taker, "A");
        contest.agree("virtual", "allow", "false").expect(303);

        contest.send(taker, "A", "python3", "pass").expect(403);
        assertThat(taker.post(contest.url + "/virtual").expect(403).text()).contains("turned off");
        assertThat(taker.get(contest.url).text()).contains(contest.url + "/virtual");
        assertThat(site.contestant().get(contest.url).text()).doesNotContain(contest.url + "/virtual");
        assertThat(taker.get(own).html().select("#result").text()).contains("1 solved", "Ended early");

        contest.organizer
                .submit(contest.organizer.get(contest.url + "/manage").html().selectFirst("#virtual-tries button"))
                .expect(303);
        contest.send(taker, "A", "python3", "pass").expect(403);
        begin(contest, taker);
        contest.submit(taker, "A");
    }

    @Test
    void anOpenPageGetsAnAnnouncementAtItsMinute() throws Exception {
        TestContest contest = new TestContest(site).with("tetromino", "rectangles");
        play(contest);
        Client taker = site.contestant();
        begin(contest, taker);
        try (Stream<String> lines = taker.lines(contest.url + "/events")) {
            CompletableFuture<Boolean> told =
                    CompletableFuture.supplyAsync(() -> lines.anyMatch(line -> line.contains("Mind the corners")));
            // Long enough for the site to look at the contest's messages once.
            assertThatThrownBy(() -> told.get(700, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);
            contest.atMinute(LATER + 101);
            assertThat(told.get(20, TimeUnit.SECONDS)).isTrue();
        }
    }

    @Test
    void aParticipantKeepsTheirOwnMessagesDuringATry() {
        TestContest contest = new TestContest(site).with("tetromino");
        Client member = contest.participant();
        contest.atMinute(LATER);
        begin(contest, member);
        member.post(contest.url + "/clarifications", "text", "Is the grid square?")
                .expect(303);
        assertThat(member.get(contest.url + "/clarifications").text()).contains("Is the grid square?");
    }

    @Test
    void aClicsClientSubmitsToATryAndIsLedToItsResult() {
        TestContest contest = new TestContest(site).with("tetromino");
        contest.atMinute(LATER);
        Client taker = site.contestant();
        begin(contest, taker);
        contest.atMinute(LATER + 7);
        Client client = site.tokenOf(taker);
        Answer sent = contest.sendByClics(client, "A").expect(201);
        assertThat(sent.json().get("contest_time").asString()).startsWith("0:07:00");
        assertThat(sent.json().get("team_id").asString()).isEqualTo("virtual");
        client.get(sent.header("Location")).expect(200);
    }

    @Test
    @Tag("thorough")
    void aWindowAndThenATryInTheBrowser() throws IOException {
        TestContest contest = new TestContest(site, "window", "120").with("tetromino", "rectangles");
        Client member = contest.participant();
        contest.participant();
        contest.atMinute(10);
        try (Browser browser = new Browser(site)) {
            browser.signIn(member);
            browser.open(contest.url);
            browser.screenshot("window-start");
            browser.click("#start button");
            browser.driver().switchTo().alert().accept();
            browser.awaitText("#countdown", "1:59");
            contest.atMinute(40);
            contest.judge(contest.submit(member, "A"), Verdict.AC);
            browser.signIn(contest.organizer);
            browser.open(contest.url + "/windows");
            browser.screenshot("window-list");

            contest.atMinute(LATER);
            browser.signIn(site.contestant());
            browser.open(contest.url + "/virtual");
            browser.screenshot("virtual-start");
            browser.follow("#virtual-start button");
            browser.open(contest.url + "/scoreboard");
            assertThat(browser.text("#standings").lines()).doesNotContain("30");
            contest.atMinute(LATER + 35);
            browser.script("document.dispatchEvent(new Event('visibilitychange'))");
            browser.awaitText("#standings", "\n30");
            assertThat(browser.text("#standings").lines()).contains("30");
            browser.screenshot("virtual-board");
            browser.phone();
            browser.screenshot("virtual-board-phone");
        }
    }
}
