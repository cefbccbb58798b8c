package org.minojudge.core.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.minojudge.core.size.DataSize;

/** Samples a running program through {@code /proc}. Its figures only ever grow, and stand once the program is gone. */
final class Meter {
    private static final long NANOS_PER_TICK = 10_000_000;
    private static final Pattern PEAK = Pattern.compile("\nVmHWM:\\s*(\\d+)");
    private static final Pattern RESIDENT = Pattern.compile("\nVmRSS:\\s*(\\d+)");
    private static final Pattern PAGE_TABLES = Pattern.compile("\nVmPTE:\\s*(\\d+)");

    private static final boolean KERNEL_LISTS_CHILDREN = Files.exists(Path.of("/proc/thread-self/children"));

    private final int init;
    private final boolean manyProcesses;
    private List<Long> programs = List.of();
    private volatile long cpuNanos;
    private long peakKibibytes;

    Meter(int init, boolean manyProcesses) {
        this.init = init;
        this.manyProcesses = manyProcesses;
    }

    /** The working folder as the judge reaches it; it does not exist until the sandbox is set up. */
    Path scratch() {
        return Path.of("/proc/" + init + "/root/" + Bubblewrap.ROOT_LINK + BoxRequest.SCRATCH);
    }

    void sample() {
        if (manyProcesses || programs.isEmpty()) {
            programs = findPrograms();
        }
        long cpu = manyProcesses ? reapedChildrenNanos(init) : 0;
        long memory = 0;
        for (long pid : programs) {
            cpu += ownNanos(pid) + (manyProcesses ? reapedChildrenNanos(pid) : 0);
            String status = memoryStatus(pid);
            // Page tables count, since a sparse mapping can fill the machine with them alone.
            memory += Math.max(
                    field(RESIDENT, status) + field(PAGE_TABLES, status), manyProcesses ? 0 : field(PEAK, status));
        }
        cpuNanos = Math.max(cpuNanos, cpu);
        peakKibibytes = Math.max(peakKibibytes, memory);
    }

    /** Java finds descendants by reading of every process on the machine, which takes longer than a small test. */
    private List<Long> findPrograms() {
        if (!manyProcesses && KERNEL_LISTS_CHILDREN) {
            String children = read(Path.of("/proc/" + init + "/task/" + init + "/children"));
            return Stream.of(children.split(" ", -1))
                    .filter(pid -> !pid.isBlank())
                    .map(Long::valueOf)
                    .toList();
        }
        return ProcessHandle.of(init).stream()
                .flatMap(ProcessHandle::descendants)
                .map(ProcessHandle::pid)
                .toList();
    }

    Duration cpu() {
        return Duration.ofNanos(cpuNanos);
    }

    DataSize peakMemory() {
        return DataSize.ofKibibytes(peakKibibytes);
    }

    /** Unlike the figures, this is known only while the program is there. */
    boolean filledStack() {
        return programs.stream().anyMatch(Stacks::anyFilled);
    }

    long scratchFiles() {
        long[] fileSystem = new long[16];
        return Libc.statfs(scratch().toString(), fileSystem) == 0 ? fileSystem[5] - fileSystem[6] : 0;
    }

    /** How long the most delayed thread, or the set-up before it, has waited for a processor. */
    Duration starvation() {
        long threads = programs.stream()
                .flatMap(pid -> threads(pid).stream())
                .mapToLong(Meter::runQueueNanos)
                .max()
                .orElse(0);
        return Duration.ofNanos(threads + runQueueNanos(Path.of("/proc/" + init)));
    }

    private static long runQueueNanos(Path thread) {
        String[] fields = read(thread.resolve("schedstat")).split(" ", -1);
        return fields.length < 3 ? 0 : Long.parseLong(fields[1]);
    }

    private static long ownNanos(long pid) {
        int[] clock = new int[1];
        long[] time = new long[2];
        boolean known = Libc.clock_getcpuclockid((int) pid, clock) == 0 && Libc.clock_gettime(clock[0], time) == 0;
        return known ? time[0] * 1_000_000_000 + time[1] : 0;
    }

    private static long reapedChildrenNanos(long pid) {
        String stat = read(Path.of("/proc/" + pid + "/stat"));
        // The name before the last parenthesis is the program's own to choose.
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).split(" ", -1);
        return fields.length < 16 ? 0 : (Long.parseLong(fields[14]) + Long.parseLong(fields[15])) * NANOS_PER_TICK;
    }

    /** A process whose first thread has exited shows its memory only under the others. */
    private static String memoryStatus(long pid) {
        String status = read(Path.of("/proc/" + pid + "/status"));
        return RESIDENT.matcher(status).find()
                ? status
                : threads(pid).stream()
                        .map(thread -> read(thread.resolve("status")))
                        .filter(RESIDENT.asPredicate())
                        .findFirst()
                        .orElse("");
    }

    private static long field(Pattern name, String status) {
        Matcher matcher = name.matcher(status);
        return matcher.find() ? Long.parseLong(matcher.group(1)) : 0;
    }

    private static List<Path> threads(long pid) {
        try (Stream<Path> threads = Files.list(Path.of("/proc/" + pid + "/task"))) {
            return threads.toList();
        } catch (IOException | UncheckedIOException ended) {
            return List.of();
        }
    }

    private static String read(Path file) {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return new String(in.readAllBytes(), ISO_8859_1);
        } catch (IOException ended) {
            return "";
        }
    }
}
