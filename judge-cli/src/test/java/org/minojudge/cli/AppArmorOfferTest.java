package org.minojudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's offer before {@code doctor}, on a made-up system in a folder. */
class AppArmorOfferTest {
    private static final Path PROFILE =
            Path.of("../deploy/bwrap.apparmor").toAbsolutePath().normalize();
    private static final String SWITCH = "proc/sys/kernel/apparmor_restrict_unprivileged_userns";
    private static final String AT_A_TERMINAL = """
            import contextlib, os, pty, subprocess, sys
            keyboard, terminal = pty.openpty()
            os.write(keyboard, sys.argv[1].encode() + b'\\n')
            status = subprocess.call(sys.argv[2:], stdin=terminal, stderr=terminal)
            os.close(terminal)
            # The kernel passes the output on in pieces, and ends it with an error once the terminal is closed.
            shown = b''
            with contextlib.suppress(OSError):
                while piece := os.read(keyboard, 1 << 16):
                    shown += piece
            print(shown.decode(), 'status', status)
            """;

    @TempDir
    Path root;

    private Path installed;

    @BeforeEach
    void makeUbuntu() throws IOException {
        installed = root.resolve("etc/apparmor.d/mino-judge-bwrap");
        write(SWITCH, "1\n");
        write("etc/apparmor.d/other", "# Not for /usr/bin/bwrap {\nprofile other /usr/bin/other {}\n");
        write("usr/bin/bwrap", "#!/bin/sh\ntest -e '" + root + "/loaded'\n");
        write("sbin/apparmor_parser", "#!/bin/sh\necho \"$@\" >'" + root + "/loaded'\n");
        write("tools/sudo", "#!/bin/sh\nexec \"$@\"\n");
        write("tools/setpriv", "#!/bin/sh\nshift 5\nexec \"$@\"\n");
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.setAttribute(Files.writeString(root.resolve(name), text), "unix:mode", 0755);
    }

    private String shell(String script, String typed) throws Exception {
        List<String> command =
                new ArrayList<>(typed == null ? List.of() : List.of("python3", "-c", AT_A_TERMINAL, typed));
        command.addAll(List.of("bash", "-euo", "pipefail", "-c", script, "bash", PROFILE.toString(), root.toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("PATH", root.resolve("tools") + ":/usr/bin:/bin");
        Process process = builder.start();
        process.getOutputStream().close();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
        return said;
    }

    private String offer(String typed) throws Exception {
        return shell("source src/release/bin/system.sh; offer_apparmor_profile \"$1\" \"$2\"", typed);
    }

    @Test
    void installsAndLoadsTheProfileOnlyOnAYes() throws Exception {
        assertThat(offer("")).contains("Run it now?", "status 0");
        assertThat(installed).doesNotExist();
        assertThat(offer("y")).contains("status 0");
        assertThat(installed).hasSameTextualContentAs(PROFILE);
        assertThat(root.resolve("loaded")).hasContent("--replace " + installed);
        assertThat(offer(null)).isEmpty();
    }

    @Test
    void withNoTerminalPrintsACommandThatWorks() throws Exception {
        List<String> said = offer(null).lines().toList();
        assertThat(installed).doesNotExist();
        shell(said.get(said.size() - 1), null);
        assertThat(installed).hasSameTextualContentAs(PROFILE);
        assertThat(root.resolve("loaded")).exists();
    }

    @Test
    void saysSoWhenTheProfileDoesNotLoad() throws Exception {
        write("sbin/apparmor_parser", "#!/bin/sh\nexit 1\n");
        assertThat(offer("yes")).contains("could not be installed", "status 2");
    }

    @Test
    void leavesOtherSystemsAndOtherProfilesAlone() throws Exception {
        write("etc/apparmor.d/theirs", "profile bwrap /usr/bin/bwrap flags=(attach_disconnected) {\n}\n");
        assertThat(offer("y")).contains("theirs is a profile for it already");
        write(SWITCH, "0\n");
        assertThat(offer(null)).isEmpty();
        assertThat(installed).doesNotExist();
    }
}
