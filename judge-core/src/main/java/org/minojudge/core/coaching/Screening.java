package org.minojudge.core.coaching;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.authoring.Parallel;
import org.minojudge.core.grading.Executable;
import org.minojudge.core.grading.Repetition;
import org.minojudge.core.grading.Urgency;
import org.minojudge.core.problem.Checker;
import org.minojudge.core.problem.Judging;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.verdict.Verdict;

/**
 * Spares a submission a process for each small case that it gets right, by trying many {@linkplain SharedJvm in one JVM}.
 * It can only clear a case: a failure counts when a run of its own has shown it. It ends when a JVM fails.
 */
final class Screening {
    /** Fewer are as quick one by one. */
    private static final int LEAST_CASES = 3;

    private static final Duration LONGEST = Duration.ofSeconds(1);

    private final Tools tools;
    private final Judging judging;
    private final Map<String, Boolean> cleared = new ConcurrentHashMap<>();
    private @Nullable Repetition submission;

    Screening(Tools tools, Executable submission) {
        this.tools = tools;
        judging = tools.problem.judging();
        this.submission = SharedJvm.suits(tools.problem)
                ? Repetition.of(tools.grader, submission).orElse(null)
                : null;
    }

    boolean hasCleared(Case one) {
        return cleared.getOrDefault(one.id(), false);
    }

    void screen(List<Case> cases) throws IOException, InterruptedException {
        Repetition program = submission;
        List<Case> unknown = cases.stream()
                .filter(one -> !cleared.containsKey(one.id()))
                .distinct()
                .toList();
        if (program != null
                && unknown.size() >= LEAST_CASES
                && Parallel.map(SharedJvm.shares(unknown), share -> screen(program, share))
                        .contains(false)) {
            submission = null;
        }
    }

    private boolean screen(Repetition program, List<Case> cases) throws IOException, InterruptedException {
        List<byte[]> inputs = new ArrayList<>();
        for (Case one : cases) {
            inputs.add(Files.readAllBytes(one.test().input()));
        }
        // If all the runs together keep the limits, so does each.
        Limits limits = judging.limits();
        List<byte[]> outputs = SharedJvm.outputs(
                program,
                SharedJvm.runsOn(inputs, tools.problem),
                limits.withTime(Collections.min(List.of(limits.time(), LONGEST))));
        for (int index = 0; index < outputs.size(); index++) {
            cleared.put(cases.get(index).id(), isRight(cases.get(index), outputs.get(index)));
        }
        return !outputs.isEmpty();
    }

    /** A checker of the setter's would cost as much as the run that is to be spared. */
    private boolean isRight(Case one, byte[] output) throws IOException, InterruptedException {
        if (output.length > judging.limits().output().bytes()) {
            return false;
        }
        if (!(judging.checker() instanceof Checker.Tokens)) {
            return Arrays.equals(output, Files.readAllBytes(one.answer()));
        }
        Path file = Files.write(tools.workshop.newFile(), output);
        try {
            return tools.grader
                            .check(judging, one.test(), file, Urgency.BACKGROUND)
                            .verdict()
                    == Verdict.AC;
        } finally {
            Files.delete(file);
        }
    }
}
