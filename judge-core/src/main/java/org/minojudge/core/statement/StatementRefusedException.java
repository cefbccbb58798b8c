package org.minojudge.core.statement;

/** A statement is past a limit or is not text. The message is written for its setter. */
public final class StatementRefusedException extends IllegalArgumentException {
    StatementRefusedException(String message) {
        super(message);
    }
}
