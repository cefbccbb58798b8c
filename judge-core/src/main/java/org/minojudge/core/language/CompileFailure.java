package org.minojudge.core.language;

import static java.util.Objects.requireNonNull;

import org.minojudge.core.sandbox.RunFacts;

/** A program cannot be built; the message is for its author. */
public final class CompileFailure extends Exception {
    private final boolean unsupported;

    private CompileFailure(String message, boolean unsupported) {
        super(message, null, false, false);
        this.unsupported = unsupported;
    }

    static CompileFailure rejected(String message) {
        return new CompileFailure(message, false);
    }

    static CompileFailure unsupported(String reason) {
        return new CompileFailure(reason, true);
    }

    static CompileFailure overrun(RunFacts.Ending ending) {
        return rejected(
                switch (ending) {
                    case MEMORY -> "The compiler ran out of memory on this source.";
                    case OUTPUT -> "The compiled program is too large.";
                    default -> "The compiler ran out of time on this source.";
                });
    }

    /** Whether it is the language that is missing, and nothing is known against the source. */
    public boolean isUnsupported() {
        return unsupported;
    }

    public String explanation() {
        return requireNonNull(getMessage());
    }
}
