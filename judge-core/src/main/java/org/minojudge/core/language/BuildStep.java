package org.minojudge.core.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.minojudge.core.sandbox.Box;
import org.minojudge.core.sandbox.BoxRequest;
import org.minojudge.core.sandbox.Budget;
import org.minojudge.core.sandbox.RunFacts;
import org.minojudge.core.sandbox.Sandbox;
import org.minojudge.core.sandbox.Workspace;
import org.minojudge.core.size.DataSize;

/** Runs a compiler or a build script, and keeps the files that it leaves in its working folder. */
final class BuildStep {
    static final DataSize MEMORY = DataSize.ofMebibytes(2048);
    static final DataSize MESSAGES = DataSize.ofMebibytes(8);
    private static final DataSize PRODUCTS = DataSize.ofMebibytes(256);
    private static final int SHOWN_OUTPUT_BYTES = 8 * 1024;
    private static final Pattern FOLDERS =
            Pattern.compile("(?<![\\w./])/(?:src|tmp|usr|lib|prepared)/(?:[\\w.+-]*/)*+");

    private BuildStep() {}

    static void run(Sandbox sandbox, BoxRequest request, Budget budget, Path products)
            throws CompileFailure, IOException, InterruptedException {
        try (Box box = sandbox.open(request.manyProcesses()
                .scratch(PRODUCTS)
                .stack(DataSize.ofMebibytes(64))
                .keepScratch())) {
            box.feed(null);
            box.start();
            RunFacts facts = box.await(budget);
            if (facts.ending() == RunFacts.Ending.STARVED) {
                throw new IOException("The machine was too busy to compile.");
            }
            if (facts.ending() != RunFacts.Ending.EXITED) {
                throw CompileFailure.overrun(facts.ending());
            }
            if (facts.errors().startsWith("prlimit: ")) {
                throw new IOException(
                        "The compiler cannot be started: " + facts.errors().strip());
            }
            if (facts.exitStatus() != 0) {
                throw CompileFailure.rejected(message(box, facts));
            }
            if (!box.scratch().copyTo(products, PRODUCTS)) {
                throw CompileFailure.overrun(RunFacts.Ending.OUTPUT);
            }
            Workspace.publish(products);
        }
    }

    private static String message(Box box, RunFacts facts) throws IOException {
        try (InputStream output = Files.newInputStream(box.output())) {
            String said = (new String(output.readNBytes(SHOWN_OUTPUT_BYTES), UTF_8) + facts.errors()).stripTrailing();
            return said.isEmpty()
                    ? "The compiler failed with exit status " + facts.exitStatus() + "."
                    : FOLDERS.matcher(said).replaceAll("");
        }
    }
}
