package org.minojudge.core.problem;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What decides whether an output is right. */
public sealed interface Checker {
    /** The default comparison, token by token, under each test's checker arguments. */
    record Tokens() implements Checker {}

    /** Output validators of the ICPC package format, each of which must accept. An interactive problem has one. */
    record Validators(List<Program> programs, Limits limits) implements Checker {}

    /** A testlib checker; an interactive problem also has an interactor, whose output file the checker reads. */
    record Testlib(@Nullable Program checker, @Nullable Program interactor, Limits limits) implements Checker {}
}
