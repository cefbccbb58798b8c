package org.minojudge.web.practice;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.minojudge.web.catalog.Catalog;
import org.minojudge.web.site.Client;
import org.minojudge.web.site.TestSite;

/**
 * Times the pages that show statistics. They read only the summary tables, so those are filled as 20,000 accounts would
 * leave them that have each solved every bundled problem in two languages. The submissions themselves are not stored.
 */
public final class PracticeBenchmark {
    private static final int ACCOUNTS = 20_000;
    private static final int ROUNDS = 40;
    private static final String FILL = """
            INSERT INTO account (username, username_key, display_name, organization, role, password_hash, created_at)
                SELECT 'user' || n, 'user' || n, '', '', 'contestant', '', CURRENT_TIMESTAMP FROM generate_series(1, %d) AS g(n);
            INSERT INTO practice_attempt SELECT a.id, p.id, 13, 2, 13, 2 FROM account a, problem p;
            INSERT INTO practice_total SELECT id, 1 + MOD(id, 4) FROM account;
            INSERT INTO practice_problem
                SELECT problem_id, SUM(public_tries), SUM(public_solves), COUNT(*), TRUE FROM practice_attempt GROUP BY problem_id;
            INSERT INTO practice_best
                SELECT problem_id, measure, language, account_id, MOD(account_id * 7919, 997), account_id
                FROM practice_attempt, (VALUES ('TIME'), ('SIZE')) AS m(measure), (VALUES ('java'), ('c')) AS l(language);
            INSERT INTO practice_band
                SELECT problem_id, language, amount / 100, COUNT(*) FROM practice_best WHERE measure = 'TIME'
                GROUP BY problem_id, language, amount / 100""";

    private PracticeBenchmark() {}

    public static void main(String[] args) {
        try (TestSite site = TestSite.with().slots(0).bundledProblems().start()) {
            Client reader = site.contestant();
            Pattern.compile(";")
                    .splitAsStream(FILL.replace("%d", Integer.toString(ACCOUNTS)))
                    .forEach(sql -> site.site()
                            .database()
                            .write(transaction -> transaction.handle().execute(sql)));
            System.out.println("page\tmedian ms\tslowest ms");
            for (String path : List.of(
                    "/healthz",
                    "/problems",
                    "/problems/tetromino",
                    "/problems/tetromino/statistics",
                    "/ranking",
                    "/ranking?page=390",
                    "/users/user7")) {
                double[] times = IntStream.range(0, 2 * ROUNDS)
                        .mapToDouble(round -> time(site, reader, path))
                        .skip(ROUNDS)
                        .sorted()
                        .toArray();
                System.out.printf(Locale.ROOT, "%s\t%.1f\t%.1f%n", path, times[ROUNDS / 2], times[ROUNDS - 1]);
            }
            Catalog catalog = site.site().problems().catalog();
            catalog.setListed(catalog.find("tetromino").orElseThrow().id(), false);
            System.out.printf(
                    Locale.ROOT, "/ranking once a problem has closed\t%.1f%n", time(site, reader, "/ranking"));
        }
    }

    private static double time(TestSite site, Client reader, String path) {
        // H2 would otherwise answer a repeated query from its last result.
        site.site().database().write(transaction -> {
            transaction.handle().execute("UPDATE practice_total SET solved = 5 - solved WHERE account_id = 1");
            transaction
                    .handle()
                    .execute(
                            "UPDATE practice_best SET amount = amount + 1 WHERE problem_id = 1 AND measure = 'TIME' AND language = 'c' AND account_id = 1");
        });
        long start = System.nanoTime();
        reader.get(path).expect(200);
        return (System.nanoTime() - start) / 1e6;
    }
}
