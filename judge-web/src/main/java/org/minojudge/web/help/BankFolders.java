package org.minojudge.web.help;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.eclipse.jetty.util.IO;

/** Where the generated cases of each version are kept from one start to the next. Processes may share the folder. */
final class BankFolders {
    private static final Duration KEPT_UNUSED = Duration.ofDays(30);

    private final Path root;

    BankFolders(Path root) {
        this.root = root;
        long oldest = Instant.now().minus(KEPT_UNUSED).toEpochMilli();
        File[] unused = root.toFile().listFiles(bank -> bank.lastModified() < oldest);
        Stream.ofNullable(unused).flatMap(Stream::of).forEach(IO::delete);
    }

    /** A manifest is a hash, and so a safe name. */
    Path of(String manifest) throws IOException {
        return Files.setLastModifiedTime(Files.createDirectories(root.resolve(manifest)), FileTime.from(Instant.now()));
    }
}
