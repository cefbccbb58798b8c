package org.minojudge.core.problem;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The setter's programs and rules that prove a problem and help its learners.
 *
 * @param visualizer called as {@code visualizer input answer [output]}; prints an SVG picture
 * @param validationCases inputs and outputs that the validators must accept or reject
 */
public record Materials(
        TimeLimitRule timeLimitRule,
        List<Program> inputValidators,
        List<ExampleSubmission> submissions,
        List<ValidationCase> validationCases,
        @Nullable Generator generator,
        @Nullable Program visualizer) {

    /** Called as {@code generator SEED SIZE}; prints one input, the same each time. */
    public record Generator(Program program, int minSize, int maxSize) {}

    /**
     * How the time limit follows from the example submissions.
     *
     * @param stated whether the package sets the limit; if not, the one in {@link Limits} is only a stand-in
     * @param acceptedFactor the limit is at least this many times the slowest run that may not time out
     * @param tooSlowFactor a run that must time out takes at least this many times the limit
     * @param resolution a derived limit is a multiple of this
     */
    public record TimeLimitRule(boolean stated, double acceptedFactor, double tooSlowFactor, Duration resolution) {}

    /** A case that is never judged; {@code output} is null for an invalid input. */
    public record ValidationCase(
            Kind kind, TestCase test, @Nullable Path output) {
        public enum Kind {
            INVALID_INPUT,
            INVALID_OUTPUT,
            VALID_OUTPUT
        }
    }
}
