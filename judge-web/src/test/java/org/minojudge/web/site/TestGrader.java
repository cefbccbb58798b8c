package org.minojudge.web.site;

import org.minojudge.core.grading.Grader;

/** The real grader, started once for all the tests of a JVM. */
public final class TestGrader {
    private TestGrader() {}

    @SuppressWarnings("DoNotCallSuggester")
    public static Grader shared() {
        throw new IllegalStateException("No grader is built into this module yet.");
    }
}
