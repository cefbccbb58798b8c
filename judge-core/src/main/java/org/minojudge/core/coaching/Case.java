package org.minojudge.core.coaching;

import java.nio.file.Path;
import java.util.Objects;
import org.minojudge.core.problem.TestCase;

/**
 * An input with its answer, which a learner may see. It is valid, unless it is a {@linkplain DraftCases draft}.
 *
 * @param id the fingerprint of the input
 */
record Case(String id, TestCase test, long bytes) {
    /** Whether a person could read all of it. */
    boolean isSmall() {
        return bytes <= CaseBank.SMALL.bytes();
    }

    Path answer() {
        return Objects.requireNonNull(test.answer());
    }
}
