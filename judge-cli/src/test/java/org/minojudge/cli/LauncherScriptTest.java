package org.minojudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code bin/judge} on a JDK whose {@code java} only prints its arguments. */
class LauncherScriptTest {
    @TempDir
    Path folder;

    private record Run(int status, String said) {}

    private Run grade(String javaVersion) throws IOException, InterruptedException {
        Path bin = Files.createDirectories(folder.resolve("app/bin"));
        for (String name : List.of("judge", "system.sh")) {
            Files.write(bin.resolve(name), Files.readAllBytes(Path.of("src/release/bin", name)));
        }
        Path java = Files.createDirectories(folder.resolve("jdk/bin")).resolve("java");
        Files.setAttribute(Files.writeString(java, "#!/bin/sh\necho \"$@\"\n"), "unix:mode", 0755);
        Files.writeString(folder.resolve("jdk/release"), "JAVA_VERSION=\"" + javaVersion + "\"\n");
        ProcessBuilder command =
                new ProcessBuilder("bash", bin.resolve("judge").toString(), "grade").redirectErrorStream(true);
        command.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
        command.environment().remove("JUDGE_JAVA_OPTS");
        Process process = command.start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), said);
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
        Files.createFile(
                Files.createDirectories(folder.resolve("jdk/lib/server")).resolve("classes.jsa"));
        assertThat(grade("17.0.15").said()).contains("ArchiveClassesAtExit");
    }
}
