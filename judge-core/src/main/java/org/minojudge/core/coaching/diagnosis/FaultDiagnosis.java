package org.minojudge.core.coaching.diagnosis;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.minojudge.core.coaching.diagnosis.Diagnosis.Cause;
import org.minojudge.core.coaching.diagnosis.Diagnosis.Note;
import org.minojudge.core.grading.Inspection;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.sandbox.Budget;
import org.minojudge.core.verdict.CrashKind;
import org.minojudge.core.verdict.Flaw;
import org.minojudge.core.verdict.TestResult;

/** Where a program crashed, or did what its language leaves undefined. */
final class FaultDiagnosis {
    private static final Budget SANITIZED = Budget.of(Duration.ofSeconds(3));
    private static final int MOST_NOTES = 3;

    private FaultDiagnosis() {}

    static Diagnosis ofWrongAnswer(Inspection inspection, TestCase test) throws InterruptedException {
        return diagnosis(Cause.WRONG, sanitize(inspection, test, false));
    }

    static Diagnosis ofCrash(Inspection inspection, TestCase test, TestResult result) throws InterruptedException {
        CrashKind crash = result.crash();
        boolean byAddress = crash == CrashKind.STACK_OVERFLOW || crash == CrashKind.SEGMENTATION_FAULT;
        List<Note> notes = sanitize(inspection, test, byAddress);
        if (notes.isEmpty() && crash == CrashKind.SEGMENTATION_FAULT) {
            // The system refuses to load a program whose arrays are far too large.
            notes = StaticArray.in(inspection).stream()
                    .filter(array -> array.size().exceeds(inspection.memoryLimit()))
                    .map(array -> array.note(1))
                    .toList();
        }
        if (!notes.isEmpty()) {
            return diagnosis(Cause.CRASH, notes);
        }
        Optional<RuntimeReport> fault = Trace.fault(crash, result.evidence().errors(), inspection);
        if (crash == CrashKind.STACK_OVERFLOW && fault.orElseThrow().stack().isEmpty()) {
            fault = recursion(inspection, test)
                    .or(() -> Optional.of(new RuntimeReport(Flaw.STACK_OVERFLOW, List.of(), List.of())));
        }
        return diagnosis(Cause.CRASH, fault.map(RuntimeReport::note).stream().toList());
    }

    /** A sanitizer's frames are larger, so a stack may overflow there that was deep enough when it was judged. */
    private static List<Note> sanitize(Inspection inspection, TestCase test, boolean mayHaveOverflowed)
            throws InterruptedException {
        return inspection.observe(inspection.probes().sanitizer(), test, SANITIZED).stream()
                .flatMap(run -> SanitizerReport.faults(run.errors(), inspection.ownFiles()).stream())
                .filter(fault -> mayHaveOverflowed || fault.flaw() != Flaw.STACK_OVERFLOW)
                .limit(MOST_NOTES)
                .map(RuntimeReport::note)
                .toList();
    }

    /** For an overflow that left no trace, as when a JVM's time ran out before it had unwound its stack. */
    private static Optional<RuntimeReport> recursion(Inspection inspection, TestCase test) throws InterruptedException {
        Inspection.Observation run = SampledRun.of(
                        inspection, inspection.probes().time(), Map.of(), test)
                .orElse(null);
        return run == null
                ? Optional.empty()
                : Profile.of(inspection, run.samples()).samples().stream()
                        .map(Profile.Sample::places)
                        .reduce((deepest, next) -> next.size() > deepest.size() ? next : deepest)
                        .map(stack -> new RuntimeReport(Flaw.STACK_OVERFLOW, stack, List.of()));
    }

    private static Diagnosis diagnosis(Cause cause, List<Note> notes) {
        return new Diagnosis(
                cause,
                notes.stream()
                        .flatMap(note -> Stream.ofNullable(note.where()))
                        .limit(1)
                        .toList(),
                notes);
    }
}
