package org.minojudge.web.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minojudge.core.grading.Build;
import org.minojudge.core.grading.Executable;
import org.minojudge.core.grading.Execution;
import org.minojudge.core.grading.Grader;
import org.minojudge.core.grading.Invocation;
import org.minojudge.core.grading.Urgency;
import org.minojudge.core.language.Source;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.verdict.Verdict;

/** Times one fixed program in the sandbox, so that a machine on which a time limit means something else stands out. */
final class SpeedCheck {
    private static final int RUNS = 3;

    /** Arithmetic, and reads from a table of 4 MiB. */
    private static final Source PROGRAM = new Source("java", """
            public class Main {
                public static void main(String[] args) {
                    int[] table = new int[1 << 20];
                    long x = 1;
                    for (int i = 0; i < 40_000_000; i++) {
                        x = x * 6364136223846793005L + 1442695040888963407L;
                        table[(int) (x >>> 44)] += i;
                    }
                    System.out.println(table[0]);
                }
            }
            """.getBytes(UTF_8));

    private SpeedCheck() {}

    /** The least CPU time of a few runs; empty on a machine that does not run Java. */
    static Optional<Duration> run(Grader grader) throws InterruptedException {
        if (!(grader.build(PROGRAM, Urgency.BACKGROUND) instanceof Build.Ready ready)) {
            return Optional.empty();
        }
        Invocation call = new Invocation(null, null, List.of(), Map.of(), Limits.DEFAULT, Urgency.BACKGROUND);
        List<Duration> times = new ArrayList<>();
        try (Executable executable = ready.executable()) {
            for (int i = 0; i < RUNS; i++) {
                Execution run = grader.run(executable, call);
                if (run.failure() == null || run.failure() == Verdict.TLE) {
                    times.add(run.time());
                }
            }
        }
        return times.stream().min(Comparator.naturalOrder());
    }
}
