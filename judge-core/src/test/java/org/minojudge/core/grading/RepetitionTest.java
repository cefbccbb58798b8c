package org.minojudge.core.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minojudge.core.authoring.AuthoringGrader;
import org.minojudge.core.language.Source;
import org.minojudge.core.problem.Limits;

class RepetitionTest {
    private static final List<Repetition.Run> RUNS = List.of(
            new Repetition.Run(List.of("a", "b"), "1\n".getBytes(UTF_8)),
            new Repetition.Run(List.of(), "가\n".getBytes(UTF_8)));

    private final Grader grader = AuthoringGrader.shared();

    @Test
    void eachRunHasItsOwnInputArgumentsAndStaticFields() throws Exception {
        assertThat(outputs("System.out.print(++runs + read() + String.join(\"\", args)); System.out.close();"))
                .contains(List.of("11ab", "1가"));
    }

    @Test
    void aRunLastsUntilItsThreadsHaveEnded() throws Exception {
        assertThat(outputs("""
                String line = read();
                new Thread(() -> {
                    java.util.concurrent.locks.LockSupport.parkNanos(50_000_000);
                    System.out.print(line);
                }).start();""")).contains(List.of("1", "가"));
    }

    @Test
    void whatAProcessWouldNotFlushIsLostHereToo() throws Exception {
        assertThat(outputs("System.out.print(read()); System.out.write('!');")).contains(List.of("1", "가"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "System.out.print(read()); System.exit(0);",
                "System.out.print(Integer.parseInt(read()));",
                "System.out.print(new FileInputStream(FileDescriptor.in).read());",
                "new FileOutputStream(FileDescriptor.out).write(read().getBytes());",
                "read(); new FileOutputStream(FileDescriptor.out).write(new byte[] {0, 0, 0, 4, 127, 0, 0, 0}); System.exit(0);",
                "String line = read(); Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(line)));"
            })
    void givesNothingWhereProcessesOfTheirOwnCouldDiffer(String main) throws Exception {
        assertThat(outputs(main)).isEmpty();
    }

    @Test
    void anEndlessRunIsStopped() throws Exception {
        assertThat(outputs("while (runs == 0) {}", Duration.ofMillis(200))).isEmpty();
    }

    private Optional<List<String>> outputs(String main) throws InterruptedException {
        return outputs(main, Duration.ofSeconds(20));
    }

    private Optional<List<String>> outputs(String main, Duration limit) throws InterruptedException {
        String source = """
                import java.io.*;
                class Main {
                    static int runs;
                    static String read() throws IOException {
                        return new BufferedReader(new InputStreamReader(System.in)).readLine();
                    }
                    public static void main(String[] args) throws IOException {
                """ + main + "}}";
        Build build = grader.build(new Source("java", source.getBytes(UTF_8)), Urgency.BACKGROUND);
        try (Executable program = ((Build.Ready) build).executable()) {
            Optional<Repetition> repetition = Repetition.of(grader, program);
            return repetition.isEmpty()
                    ? Optional.empty()
                    : repetition
                            .get()
                            .outputs(RUNS, Limits.DEFAULT.withTime(limit))
                            .map(all -> all.stream()
                                    .map(output -> new String(output, UTF_8))
                                    .toList());
        }
    }
}
