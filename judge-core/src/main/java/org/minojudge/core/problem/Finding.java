package org.minojudge.core.problem;

/** Something to tell a setter about a package; {@code file} is a path in it, or empty for the whole. */
public record Finding(Severity severity, String file, String message) {
    public enum Severity {
        NOTICE,
        WARNING,
        /** The problem cannot be published. */
        ERROR
    }
}
