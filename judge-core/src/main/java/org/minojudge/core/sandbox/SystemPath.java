package org.minojudge.core.sandbox;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds programs in the system's own folders. The judge's PATH may lead into a home, which no sandbox sees. */
public final class SystemPath {
    public static final String FOLDERS = "/usr/bin:/bin:/usr/local/bin";

    private SystemPath() {}

    /** An absolute name stands for itself. */
    public static Optional<Path> find(String program) {
        return Stream.of(FOLDERS.split(":", -1))
                .map(folder -> Path.of(folder).resolve(program))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
