package org.minojudge.web.help;

/**
 * What a submission brings along to the editor.
 *
 * @param input the failing input that a search has found; otherwise empty
 * @param compilerMessage empty unless it did not compile
 */
public record Handover(long id, String language, String source, String input, String compilerMessage) {}
