package org.minojudge.core.coaching;

import java.util.List;
import java.util.stream.IntStream;
import org.minojudge.core.authoring.Parallel;
import org.minojudge.core.authoring.Workshop;
import org.minojudge.core.grading.Repetition;
import org.minojudge.core.grading.Repetition.Run;
import org.minojudge.core.problem.FileAccess;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.Task;
import org.minojudge.core.size.DataSize;

/** How a search groups runs on small cases, each of which takes far less time than the start of a JVM. */
final class SharedJvm {
    private static final int RUNS = 12;
    private static final DataSize OUTPUT = new DataSize(RUNS * CaseBank.SMALL.bytes());

    /** Enough for a JVM on each processor. */
    static final int AT_ONCE = RUNS * Parallel.width();

    private SharedJvm() {}

    /** Only the standard streams can be told apart by run. */
    static boolean suits(Problem problem) {
        return problem.judging().task() instanceof Task.Batch task
                && task.files().equals(FileAccess.NONE);
    }

    /** Dealt out in pairs, since a cheap size and a dear one take turns in a schedule. */
    static <T> List<List<T>> shares(List<T> items) {
        int jvms = Math.min(Parallel.width(), (items.size() + 1) / 2);
        return IntStream.range(0, jvms)
                .mapToObj(jvm -> IntStream.range(0, items.size())
                        .filter(index -> index / 2 % jvms == jvm)
                        .mapToObj(items::get)
                        .toList())
                .toList();
    }

    static List<Run> runsOn(List<byte[]> inputs, Problem problem) {
        List<String> args = Workshop.sharedArgs(problem);
        return inputs.stream().map(input -> new Run(args, input)).toList();
    }

    /** One for each run, or none at all. */
    static List<byte[]> outputs(Repetition program, List<Run> runs, Limits limits) throws InterruptedException {
        return runs.isEmpty()
                ? List.of()
                : program.outputs(runs, limits.withOutput(OUTPUT)).orElse(List.of());
    }
}
