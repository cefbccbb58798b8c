package org.minojudge.web.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.eclipse.jetty.util.IO;
import org.minojudge.web.site.Site;

/** Makes the data folder of a release, which {@link ReleasesTest} opens for ever after. Its argument is the version. */
public final class ReleaseFixture {
    private ReleaseFixture() {}

    static Path kept() {
        return Path.of(System.getProperty("judge.root"), "judge-web/src/test/releases");
    }

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("mino-release");
        Path file = Files.createDirectories(kept()).resolve(args[0] + ".zip");
        try {
            try (Site site = SmallSite.start(folder, null)) {
                SmallSite.fill(site);
            }
            IO.delete(folder.resolve("scratch"));
            try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file));
                    Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.filter(Files::isRegularFile).sorted().toList()) {
                    zip.putNextEntry(new ZipEntry(folder.relativize(path).toString()));
                    Files.copy(path, zip);
                }
            }
        } finally {
            IO.delete(folder);
        }
        System.out.println("Wrote " + file + " (" + Files.size(file) + " bytes)");
    }
}
