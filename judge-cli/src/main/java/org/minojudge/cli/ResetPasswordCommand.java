package org.minojudge.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "reset-password",
        description = "Give an account a new password, and print it. The site may be running.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ResetPasswordCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "USERNAME", defaultValue = "admin", description = "Default: ${DEFAULT-VALUE}.")
    private String username;

    @Mixin
    private DataOptions data;

    @Override
    public Integer call() throws IOException {
        spec.commandLine().getOut().println(data.open().resetPassword(username));
        return Main.OK;
    }
}
