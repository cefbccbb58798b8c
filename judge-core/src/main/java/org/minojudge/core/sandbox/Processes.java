package org.minojudge.core.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.minojudge.core.size.DataSize;

/** The outer bubblewrap and its init, from their start until both are reaped. */
final class Processes {
    private static final Pattern INIT = Pattern.compile("\"child-pid\": *(\\d+)\\D");
    private static final Pattern EXIT = Pattern.compile("\"exit-code\": *(\\d+)\\D");

    private final int outer;
    private final Descriptor status;
    private final StringBuilder report = new StringBuilder();
    private final long[] usage = new long[18];
    private boolean reaped;

    Processes(int outer, Descriptor status) {
        this.outer = outer;
        this.status = status;
    }

    /** Blocks for more of bubblewrap's report; false once there is no more. */
    boolean readReport() throws IOException {
        byte[] buffer = new byte[512];
        int count = status.read(buffer);
        report.append(new String(buffer, 0, count, ISO_8859_1));
        return count > 0;
    }

    /** Empty when bubblewrap failed before it made one. */
    OptionalInt init() throws IOException {
        boolean more = true;
        while (more && reported(INIT).isEmpty()) {
            more = readReport();
        }
        return reported(INIT);
    }

    /** Empty until the program has ended, and for ever if it never started. */
    OptionalInt exitStatus() {
        return reported(EXIT);
    }

    private OptionalInt reported(Pattern field) {
        Matcher matcher = field.matcher(report);
        return matcher.find() ? OptionalInt.of(Integer.parseInt(matcher.group(1))) : OptionalInt.empty();
    }

    /** Kills whatever still runs, and waits until nothing does. Only unreaped children are signalled. */
    void reap() throws IOException {
        if (reaped) {
            return;
        }
        reaped = true;
        // First, because an init whose id was never reported could not be ended.
        OptionalInt init = init();
        Libc.kill(outer, Libc.SIGKILL);
        await(outer, 0, new long[usage.length]);
        if (init.isPresent() && await(init.getAsInt(), Libc.WNOHANG, usage) == 0) {
            Libc.kill(init.getAsInt(), Libc.SIGKILL);
            await(init.getAsInt(), 0, usage);
        }
    }

    private static int await(int pid, int options, long[] usage) {
        int result;
        do {
            result = Libc.wait4(pid, new int[1], options, usage);
        } while (Libc.wasInterrupted(result));
        return result;
    }

    /** After {@link #reap}: covers the program if it ended by itself, and not if it was killed. */
    Duration cpu() {
        return Duration.ofSeconds(usage[0] + usage[2], 1000 * (usage[1] + usage[3]));
    }

    DataSize peakMemory() {
        return DataSize.ofKibibytes(usage[4]);
    }
}
