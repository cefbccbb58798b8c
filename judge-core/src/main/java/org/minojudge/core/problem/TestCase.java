package org.minojudge.core.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One input with its answer.
 *
 * @param answer null until the reference solver has written it; such a test cannot be judged
 * @param checkerArgs for the comparison or the checker
 * @param validatorArgs for the input validators, by program name; the key {@code ""} stands for all the others
 */
public record TestCase(
        String name,
        Path input,
        @Nullable Path answer,
        List<String> checkerArgs,
        Map<String, List<String>> validatorArgs)
        implements TestNode {

    public boolean sample() {
        return name.startsWith("sample/");
    }

    /** The arguments that one input validator gets for this test. */
    public List<String> argsFor(Program validator) {
        return validatorArgs.getOrDefault(validator.name(), validatorArgs.getOrDefault("", List.of()));
    }

    public TestCase withAnswer(@Nullable Path other) {
        return new TestCase(name, input, other, checkerArgs, validatorArgs);
    }

    @Override
    public Stream<TestCase> tests() {
        return Stream.of(this);
    }
}
