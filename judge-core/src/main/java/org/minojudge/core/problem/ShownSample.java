package org.minojudge.core.problem;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A sample as the statement shows it.
 *
 * @param name the name of its test, such as {@code sample/1}; an interaction needs no test
 * @param interaction lines that start with {@code <} from the judge and with {@code >} from the submission
 */
public record ShownSample(
        String name,
        @Nullable Path input,
        @Nullable Path output,
        @Nullable Path interaction) {}
