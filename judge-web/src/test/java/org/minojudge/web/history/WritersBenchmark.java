package org.minojudge.web.history;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.minojudge.core.verdict.Judgement;
import org.minojudge.core.verdict.Verdict;
import org.minojudge.web.site.Client;
import org.minojudge.web.site.TestSite;
import org.minojudge.web.submission.StoredJudgement;

/**
 * How long a submission waits to be stored on H2 while the site makes its largest changes. One client submits over HTTP
 * throughout, with an idempotency key and a pause of 20 ms. The history is that of {@link HistoryBenchmark}, but
 * nearly all at one problem. Nothing is judged: the rejudge's results are written by SQL.
 *
 * <p>Arguments: the submissions to rejudge (100000) and the people on the roster (5000). 0 leaves that part out.
 */
public final class WritersBenchmark {
    private static final double TARGET_MS = 1_000;
    private static final Duration PAUSE = Duration.ofMillis(20);

    /** Applying takes the same step over and over, and may be left unfinished after this. */
    private static final Duration LONGEST_APPLYING = Duration.ofSeconds(60);

    private final TestSite site;
    private final Client organizer;
    private final Client sender;
    private final List<String> slow = new ArrayList<>();

    private WritersBenchmark(TestSite site) {
        this.site = site;
        organizer = site.organizer();
        sender = site.tokenOf(site.organizer());
    }

    public static void main(String[] args) throws IOException {
        int submissions = args.length > 0 ? Integer.parseInt(args[0]) : 100_000;
        int people = args.length > 1 ? Integer.parseInt(args[1]) : 5_000;
        WritersBenchmark benchmark;
        try (TestSite site = TestSite.with().slots(0).bundledProblems().start()) {
            benchmark = new WritersBenchmark(site);
            benchmark.run(submissions, people);
        }
        System.out.printf(
                Locale.ROOT,
                "Changes that made a submission wait over %.0f ms: %s%n",
                TARGET_MS,
                benchmark.slow.isEmpty() ? "none" : benchmark.slow);
        System.exit(benchmark.slow.isEmpty() ? 0 : 1);
    }

    private void run(int submissions, int people) throws IOException {
        if (submissions > 0) {
            // The contest has a hundredth of them, at other problems.
            HistoryFiller.fill(
                    site,
                    HistoryFiller.accountsFor(submissions + submissions / 50),
                    20,
                    HistoryFiller.Shape.ALL_AT_ONE);
        }
        IntStream.range(0, 50).forEach(i -> submit());
        System.out.println("seconds  stored  median longest  (the waits are in ms)");
        measure("Nothing else", () -> pause(Duration.ofSeconds(1)));
        if (people > 0) {
            roster(people);
        }
        if (submissions > 0) {
            rejudges();
        }
    }

    private void roster(int people) {
        long group = site.site().rosters().rosters().createGroup("Everyone").id();
        List.of("first", "second", "third").forEach(slug -> createContest(slug, group));
        String text = IntStream.range(0, people)
                .mapToObj(i -> "student%d,Student %d,%d,student%d@example.org".formatted(i, i, 20_000_000 + i, i))
                .collect(Collectors.joining("\n", "username,name,student number,email\n", ""));
        Element form = organizer
                .post("/manage/groups/" + group + "/preview", "text", text)
                .expect(200)
                .html()
                .selectFirst("[name=effects]");
        measure(
                String.format(Locale.ROOT, "A roster of %,d new accounts, which three contests follow", people),
                () -> organizer.submit(form.closest("form")).expect(200));
        measure("A new contest for that roster", () -> createContest("fourth", group));
        if (count("contest_member m JOIN contest c ON c.id = m.contest_id WHERE c.group_id = " + group)
                != 4L * people) {
            throw new IllegalStateException("The contests lack some of the roster's people.");
        }
    }

    private void createContest(String slug, long group) {
        String start = site.clock().instant().toString();
        organizer
                .postJson(
                        "/api/contests",
                        Map.of(
                                "id",
                                slug,
                                "name",
                                slug,
                                "start_time",
                                start,
                                "duration",
                                "5:00:00",
                                "problems",
                                List.of(),
                                "group",
                                group))
                .expect(201);
    }

    private void rejudges() {
        String size = String.format(Locale.ROOT, "%,d", count("submission WHERE problem_id = 1"));
        measure("A rejudge of " + size + " begins", this::startRejudge);
        measure("It is discarded", () -> {
            organizer.post("/manage/rejudges/1/discard").expect(303);
            await(() -> count("rejudge WHERE discarded_up_to IS NOT NULL") == 0);
        });

        startRejudge();
        giveResults(2);
        measure("Another is applied", () -> {
            long deadline = System.nanoTime() + LONGEST_APPLYING.toNanos();
            execute("UPDATE rejudge SET applies_itself = TRUE WHERE id = 2");
            await(() -> count("rejudge WHERE state = 'APPLIED'") == 1 || System.nanoTime() > deadline);
        });
        System.out.printf(
                Locale.ROOT,
                "%,d of its results were applied by then.%n",
                count("rejudge_item WHERE rejudge_id = 2 AND settled"));
    }

    private void startRejudge() {
        organizer.postJson("/api/problems/" + slug(1) + "/rejudges", Map.of()).expect(201);
        await(() -> count("rejudge_step") == 0);
    }

    private void giveResults(long id) {
        String content = StoredJudgement.write(Judgement.untested(Verdict.WA, 1, ""));
        long items = count("rejudge_item");
        for (long from = 0; from <= items; from += 10_000) {
            execute("""
                    UPDATE rejudge_item SET verdict = 'WA', effect = 'CHANGED', group_scores = '[]', tests_passed = 0, test_count = 1, content = ?
                    WHERE id BETWEEN ? AND ? AND rejudge_id + 0 = ?""", content, from, from + 9_999, id);
        }
        execute("UPDATE rejudge SET state = 'READY', judged = total WHERE id = ?", id);
    }

    private void measure(String change, Runnable making) {
        AtomicBoolean done = new AtomicBoolean();
        CompletableFuture<List<Double>> stream = CompletableFuture.supplyAsync(() -> {
            List<Double> waits = new ArrayList<>();
            do {
                waits.add(submit());
                pause(PAUSE);
            } while (!done.get());
            return waits;
        });
        long start = System.nanoTime();
        try {
            making.run();
        } finally {
            done.set(true);
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        List<Double> waits = stream.join().stream().sorted().toList();
        double longest = waits.get(waits.size() - 1);
        System.out.printf(
                Locale.ROOT,
                "%7.1f %7d %7.0f %7.0f  %s%n",
                seconds,
                waits.size(),
                waits.get(waits.size() / 2),
                longest,
                change);
        if (longest > TARGET_MS) {
            slow.add(change);
        }
    }

    /** To another problem than is rejudged. Gives the milliseconds that it took. */
    private double submit() {
        String path = "/api/problems/" + slug(2) + "/submissions";
        sender.header("Idempotency-Key", UUID.randomUUID().toString());
        long start = System.nanoTime();
        sender.postJson(path, Map.of("language", "c", "source", "int main() {}"))
                .expect(201);
        return (System.nanoTime() - start) / 1e6;
    }

    private String slug(long problem) {
        return site.site().problems().catalog().get(problem).slug();
    }

    private long count(String rows) {
        return site.site()
                .database()
                .read(handle -> handle.select("SELECT COUNT(*) FROM " + rows)
                        .mapTo(Long.class)
                        .one());
    }

    private void execute(String sql, Object... values) {
        site.site().database().write(transaction -> transaction.handle().execute(sql, values));
    }

    private static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            pause(Duration.ofMillis(100));
        }
    }

    private static void pause(Duration length) {
        try {
            Thread.sleep(length.toMillis());
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
    }
}
