package org.minojudge.core.coaching;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minojudge.core.authoring.Workshop;
import org.minojudge.core.coaching.CaseOrder.Slot;
import org.minojudge.core.grading.Build;
import org.minojudge.core.grading.Grader;
import org.minojudge.core.grading.Repetition;
import org.minojudge.core.grading.Repetition.Run;
import org.minojudge.core.problem.ExampleSubmission;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.Program;

/**
 * Makes small cases several at a time, where the generator and the reference can both be {@linkplain SharedJvm repeated in
 * one JVM}. No validator has seen a draft, and no process of its own has made its answer, so a search makes up for both
 * before it shows one.
 */
final class DraftCases {
    private static final Duration TIME_FOR_ONE_JVM = Duration.ofSeconds(3);

    private final Problem problem;
    private final Program generator;
    private final Grader grader;
    private final Workshop workshop;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Draft(Slot slot, byte[] input, byte[] answer) {}

    DraftCases(Problem problem, Program generator, Grader grader, Workshop workshop) {
        this.problem = problem;
        this.generator = generator;
        this.grader = grader;
        this.workshop = workshop;
    }

    /** One for each slot, or none at all. Only ordinary runs can then say what is wrong. */
    List<Draft> make(List<Slot> slots) throws InterruptedException {
        if (!SharedJvm.suits(problem)) {
            return List.of();
        }
        Optional<Repetition> generating = repeated(workshop.tool(generator));
        Optional<ExampleSubmission> reference = workshop.reference();
        Optional<Repetition> solving = generating.isEmpty() || reference.isEmpty()
                ? Optional.empty()
                : repeated(workshop.solution(reference.get().program()));
        if (generating.isEmpty() || solving.isEmpty()) {
            return List.of();
        }
        List<Run> calls = slots.stream()
                .map(slot -> new Run(Workshop.generatorArgs(slot.seed(), slot.size()), new byte[0]))
                .toList();
        List<byte[]> inputs = SharedJvm.outputs(generating.get(), calls, Limits.TOOL.withTime(TIME_FOR_ONE_JVM));
        // A generator often has few inputs of its smallest size.
        List<ByteBuffer> different =
                inputs.stream().map(ByteBuffer::wrap).distinct().toList();
        List<byte[]> answers = SharedJvm.outputs(
                solving.get(),
                SharedJvm.runsOn(different.stream().map(ByteBuffer::array).toList(), problem),
                problem.judging().limits().withTime(TIME_FOR_ONE_JVM));
        List<Draft> drafts = new ArrayList<>();
        for (int index = 0; index < inputs.size() && !answers.isEmpty(); index++) {
            byte[] input = inputs.get(index);
            drafts.add(new Draft(slots.get(index), input, answers.get(different.indexOf(ByteBuffer.wrap(input)))));
        }
        return drafts;
    }

    private Optional<Repetition> repeated(Build build) {
        return build instanceof Build.Ready ready ? Repetition.of(grader, ready.executable()) : Optional.empty();
    }
}
