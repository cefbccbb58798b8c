package org.minojudge.core.grading;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.sandbox.Box;
import org.minojudge.core.sandbox.Budget;
import org.minojudge.core.sandbox.RunFacts;
import org.minojudge.core.sandbox.Workspace;
import org.minojudge.guest.Wire;

/**
 * Several short runs of a program that share the start of one JVM, in the background. They also share the state of its
 * library, so nothing that is judged or timed may run this way.
 */
public final class Repetition {
    private final SandboxGrader grader;
    private final ProgramHandle program;

    /** One of the runs, with all of its standard input. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Run(List<String> args, byte[] input) {}

    private Repetition(SandboxGrader grader, ProgramHandle program) {
        this.grader = grader;
        this.program = program;
    }

    /** Empty for a program that needs a process for each run. */
    public static Optional<Repetition> of(Grader grader, Executable executable) {
        return grader instanceof SandboxGrader own
                        && executable instanceof ProgramHandle program
                        && program.compiled().isRepeatable()
                ? Optional.of(new Repetition(own, program))
                : Optional.empty();
    }

    /** What each run printed. Empty if one failed or called {@code exit}, or if together they passed a limit. */
    public Optional<List<byte[]>> outputs(List<Run> runs, Limits limits) throws InterruptedException {
        return Faults.guarded(() -> {
            Path folder = grader.sandbox().workspace().newFolder();
            try (Slots.Slot slot = grader.slots().acquire(Urgency.BACKGROUND);
                    Box box = program.launch(program.launching(limits)
                            .input(write(runs, folder.resolve("runs")))
                            .repeated())) {
                RunFacts facts = box.await(Budget.of(limits.time()));
                return facts.ending() == RunFacts.Ending.EXITED
                                && facts.exitStatus() == 0
                                && facts.cpu().compareTo(limits.time()) <= 0
                        ? read(Files.readAllBytes(box.output())).filter(outputs -> outputs.size() == runs.size())
                        : Optional.empty();
            } finally {
                Workspace.delete(folder);
            }
        });
    }

    private static Path write(List<Run> runs, Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            for (Run run : runs) {
                List<byte[]> message = new ArrayList<>(List.of(run.input()));
                run.args().forEach(argument -> message.add(Wire.bytes(argument)));
                out.write(Wire.encode(message));
            }
        }
        return file;
    }

    /** A program that writes to its descriptor directly leaves something other than the one message. */
    private static Optional<List<byte[]>> read(byte[] printed) {
        try {
            return printed.length >= Integer.BYTES && Wire.size(printed) == printed.length
                    ? Optional.of(Wire.read(new ByteArrayInputStream(printed)))
                    : Optional.empty();
        } catch (IOException garbled) {
            return Optional.empty();
        }
    }
}
