package org.minojudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point of the {@code judge} command. */
@Command(
        name = "judge",
        description = "Mino Judge: an online judge and grading harness.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class)
public final class Main {
    static final int OK = 0;
    static final int REJECTED = 1;
    static final int FAULT = 2;

    private static final List<Class<?>> COMMANDS = List.of(
            ServeCommand.class,
            StandingsCommand.class,
            GradeCommand.class,
            ExplainCommand.class,
            BatchCommand.class,
            VerifyCommand.class,
            SubmitCommand.class,
            ImportCommand.class,
            DoctorCommand.class,
            LanguagesCommand.class,
            WorkerCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            ResetPasswordCommand.class,
            CommandLine.HelpCommand.class);

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args));
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        CommandLine judge = new CommandLine(new Main());
        // Describing a command to the parser is slow, so the others are left out when one is named.
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> args.length > 0
                        && !args[0].equals("help")
                        && command.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        (named.isEmpty() ? COMMANDS : named).forEach(judge::addSubcommand);
        return judge.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    LoggerFactory.getLogger(Main.class).debug("The command failed", failure);
                    err.println("judge: " + causeOf(failure));
                    return FAULT;
                })
                .execute(args);
    }

    /** The message of some file errors is no more than the path. */
    static String causeOf(Exception failure) {
        if (failure instanceof NoSuchFileException missing && missing.getReason() == null) {
            return missing.getMessage() + ": no such file or folder.";
        }
        if (failure instanceof AccessDeniedException denied && denied.getReason() == null) {
            return denied.getMessage() + ": permission denied.";
        }
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Mino Judge " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
