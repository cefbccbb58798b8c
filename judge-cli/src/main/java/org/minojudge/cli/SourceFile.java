package org.minojudge.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.minojudge.core.language.Source;

/** Reads a source that is named on the command line. */
final class SourceFile {
    private SourceFile() {}

    static byte[] read(Path path) throws IOException {
        if (!Files.isReadable(path) || Files.isDirectory(path)) {
            throw new IOException("There is no readable file " + path + ".");
        }
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes((int) Source.SIZE_LIMIT.bytes() + 1);
            if (bytes.length > Source.SIZE_LIMIT.bytes()) {
                throw new IOException(path + " is larger than the limit of " + Source.SIZE_LIMIT + " for a source.");
            }
            return bytes;
        }
    }
}
