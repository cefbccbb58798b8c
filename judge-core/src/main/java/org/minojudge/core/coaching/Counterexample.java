package org.minojudge.core.coaching;

import org.jspecify.annotations.Nullable;
import org.minojudge.core.verdict.CrashKind;
import org.minojudge.core.verdict.Verdict;

/**
 * A valid input, a sample or a generated one, on which a submission fails. It is never a hidden test.
 *
 * @param input whole, however large
 * @param oneRightAnswer false when the problem has its own checker, so that {@code expected} may be one of many
 * @param actual the submission's output, cut short
 * @param errors its standard error, which holds the stack trace of a crash
 * @param checkerMessage what the problem's checker wrote for the contestant
 * @param picture SVG, already made safe; null when the problem draws none
 */
public record Counterexample(
        String input,
        boolean sample,
        String expected,
        boolean oneRightAnswer,
        String actual,
        OutputDiff difference,
        Verdict verdict,
        @Nullable CrashKind crash,
        String errors,
        String checkerMessage,
        @Nullable String picture) {
    Counterexample withPicture(String svg) {
        return new Counterexample(
                input,
                sample,
                expected,
                oneRightAnswer,
                actual,
                difference,
                verdict,
                crash,
                errors,
                checkerMessage,
                svg);
    }
}
