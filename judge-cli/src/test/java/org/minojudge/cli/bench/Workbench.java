package org.minojudge.cli.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.file.PathUtils;

/** A benchmark's scratch folder, the parts of it that were asked for, and its programs and made-up problems. */
final class Workbench implements AutoCloseable {
    static final Path FILES = Server.ROOT.resolve("judge-cli/src/test/resources/bench");

    final Path scratch = Files.createTempDirectory("mino-bench-");
    private final List<String> parts;

    Workbench(String... parts) throws IOException {
        this.parts = List.of(parts);
        System.out.printf(
                "%d processors, Java %s. Times are medians in ms, with the least and the greatest.%n",
                Runtime.getRuntime().availableProcessors(), Runtime.version());
    }

    /** A part runs if it was named, or if none was. */
    boolean wants(String name) {
        return parts.isEmpty() || parts.contains(name);
    }

    void part(String name, Samples.Action action) throws Exception {
        if (wants(name)) {
            System.out.printf("%n[%s]%n", name);
            action.run();
        }
    }

    static String program(String name) throws IOException {
        return Files.readString(FILES.resolve(name));
    }

    /** A legacy package whose tests are all the same. */
    Path problem(String name, double seconds, int tests, String input, String answer) throws IOException {
        Path folder = Files.createDirectory(scratch.resolve(name));
        Path secret = Files.createDirectories(folder.resolve("data/secret"));
        Files.writeString(folder.resolve("problem.yaml"), "name: " + name + "\nlimits: {memory: 512}\n");
        Files.writeString(folder.resolve(".timelimit"), String.format(Locale.ROOT, "%.3f", seconds));
        Files.writeString(
                Files.createDirectory(folder.resolve("problem_statement")).resolve("problem.en.tex"), name);
        for (int i = 0; i < tests; i++) {
            Files.writeString(secret.resolve(i + ".in"), input);
            Files.writeString(secret.resolve(i + ".ans"), answer);
        }
        return folder;
    }

    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(scratch);
    }
}
