package org.minojudge.core.problem;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A program that comes with a problem.
 *
 * @param name its path in the package, for messages
 * @param path one source file, or a folder of sources or with {@code build} and {@code run} scripts
 * @param language a language id, or null when the extensions decide
 * @param entryPoint the main class or file among several, or null when it can be found
 */
public record Program(
        String name,
        Path path,
        @Nullable String language,
        @Nullable String entryPoint) {
    public Program(String name, Path path) {
        this(name, path, null, null);
    }
}
