package org.minojudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "backup", description = "Write one file that holds the whole site, which may be running.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class BackupCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A new file, or an earlier backup to replace.")
    private Path file;

    @Mixin
    private DataOptions data;

    @Override
    public Integer call() throws IOException {
        String summary = data.open().backUp(file);
        spec.commandLine().getOut().println("Wrote " + file + ": " + summary + ".");
        return Main.OK;
    }
}
