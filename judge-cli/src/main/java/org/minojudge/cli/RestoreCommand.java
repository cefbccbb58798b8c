package org.minojudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "restore", description = "Check a backup, and make a site of it where there is none.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class RestoreCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A backup from H2 or PostgreSQL, of this release or an older one.")
    private Path file;

    @Mixin
    private DataOptions data;

    @Override
    public Integer call() throws IOException {
        String summary = data.open().restore(file);
        spec.commandLine().getOut().println("Restored " + summary + ".");
        return Main.OK;
    }
}
