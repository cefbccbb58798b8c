package org.minojudge.guest;

/** The source is at fault; the message is for its author. */
final class CompileError extends Exception {
    CompileError(String message) {
        super(message, null, false, false);
    }
}
