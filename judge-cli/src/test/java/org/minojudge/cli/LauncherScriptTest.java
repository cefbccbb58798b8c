package org.minojudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code bin/judge} on a JDK whose {@code java} is a shell script. */
class LauncherScriptTest {
    private static final String LONG_RUN = """
            for word; do
              case $word in -XX:ArchiveClassesAtExit=*) archive=${word#*=} ;; esac
            done
            trap 'touch "$archive"; echo stopped; exit 143' TERM
            echo started
            for tenth in $(seq 300); do sleep 0.1; done
            echo finished
            """;

    @TempDir
    Path folder;

    private record Run(int status, String said) {}

    private ProcessBuilder gradeCommand(String javaVersion, String javaScript) throws IOException {
        Path bin = Files.createDirectories(folder.resolve("app/bin"));
        for (String name : List.of("judge", "system.sh")) {
            Files.write(bin.resolve(name), Files.readAllBytes(Path.of("src/release/bin", name)));
        }
        Path java = Files.createDirectories(folder.resolve("jdk/bin")).resolve("java");
        Files.setAttribute(Files.writeString(java, "#!/bin/sh\n" + javaScript), "unix:mode", 0755);
        Files.writeString(folder.resolve("jdk/release"), "JAVA_VERSION=\"" + javaVersion + "\"\n");
        ProcessBuilder command = new ProcessBuilder("bash", bin.resolve("judge").toString(), "grade");
        command.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
        command.environment().remove("JUDGE_JAVA_OPTS");
        return command;
    }

    private Run grade(String javaVersion) throws IOException, InterruptedException {
        Process process = gradeCommand(javaVersion, "echo \"$@\"\n")
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), said);
    }

    private void giveTheJdkItsArchive() throws IOException {
        Files.createFile(
                Files.createDirectories(folder.resolve("jdk/lib/server")).resolve("classes.jsa"));
    }

    /** Signals the script alone, and returns what Java printed from then until its end. */
    private Run signalTheFirstGrade(Consumer<ProcessHandle> signal) throws IOException, InterruptedException {
        giveTheJdkItsArchive();
        // A process's own stream ends when it does, but cat reads on for as long as Java lives.
        List<Process> pipeline =
                ProcessBuilder.startPipeline(List.of(gradeCommand("17.0.15", LONG_RUN), new ProcessBuilder("cat")));
        Process script = pipeline.get(0);
        try (BufferedReader output = pipeline.get(1).inputReader(UTF_8)) {
            assertThat(output.readLine()).isEqualTo("started");
            signal.accept(script.toHandle());
            return new Run(script.waitFor(), output.lines().collect(joining("\n")));
        }
    }

    @Test
    void anOldJavaIsNamedAsTheCause() throws Exception {
        for (String version : List.of("1.8.0_402", "11.0.22")) {
            Run run = grade(version);
            assertThat(run.status()).isEqualTo(Main.FAULT);
            assertThat(run.said()).contains("too old");
        }
    }

    @Test
    void anArchiveIsMadeOnlyOnTopOfTheJdksOwn() throws Exception {
        assertThat(grade("17.0.15").said()).contains("judge.jar grade").doesNotContain("ArchiveClassesAtExit");
        giveTheJdkItsArchive();
        assertThat(grade("17.0.15").said()).contains("ArchiveClassesAtExit");
    }

    @Test
    void stoppingTheFirstGradeStopsJavaAndKeepsNoArchive() throws Exception {
        assertThat(signalTheFirstGrade(ProcessHandle::destroy)).isEqualTo(new Run(143, "stopped"));
        assertThat(folder.resolve("app/cache")).isEmptyDirectory();
    }

    @Test
    void killingTheFirstGradeKillsJava() throws Exception {
        assertThat(signalTheFirstGrade(ProcessHandle::destroyForcibly)).isEqualTo(new Run(137, ""));
    }
}
