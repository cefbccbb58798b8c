package org.minojudge.core.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.sandbox.RunFacts.Ending;
import org.minojudge.core.size.DataSize;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One sandbox, used once: fed, started, awaited and closed. One thread at a time uses it, except where noted. */
public final class Box implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Box.class);
    private static final int SAMPLE_MILLIS = 10;
    private static final int TREE_SAMPLE_MILLIS = 50;
    private static final int MAX_SCRATCH_FILES = 2000;
    private static final int STARVED_AFTER_WALL_TIMES = 10;
    private static final int KILLED = 128 + Libc.SIGKILL;

    private final Sandbox sandbox;
    private final BoxRequest request;
    private final Plumbing plumbing = new Plumbing();
    private final ErrorStream errors = new ErrorStream(plumbing.errors.reader());
    private @Nullable Processes processes;
    private volatile @Nullable Meter meter;
    private @Nullable Descriptor scratch;
    private @Nullable Ending ending;
    private Duration cpuBefore = Duration.ZERO;
    private long startNanos;
    private long sampledNanos;
    private volatile boolean stopped;

    Box(Sandbox sandbox, BoxRequest request) throws IOException {
        this.sandbox = sandbox;
        this.request = request;
    }

    /** Fixes standard input: a private copy of the file, or nothing. Call it before untrusted code can run. */
    public void feed(@Nullable Path input) throws IOException {
        if (input != null) {
            try (FileChannel from = FileChannel.open(input);
                    FileChannel to = FileChannel.open(plumbing.input.path(), StandardOpenOption.WRITE)) {
                long copied = 0;
                while (copied < from.size()) {
                    copied += from.transferTo(copied, Long.MAX_VALUE, to);
                }
            }
        }
        plumbing.input.seal();
    }

    public void start() throws IOException {
        Descriptor.Pipe hold = request.keepsScratch ? plumbing.pipe() : null;
        processes = new Processes(
                plumbing.spawn(sandbox, request, hold == null ? null : hold.reader()), plumbing.status.reader());
        meter = new Meter(processes.init().orElseThrow(this::failure), request.manyProcesses);
        if (hold != null) {
            // An open descriptor keeps the folder alive after its sandbox, so the program is held until there is one.
            scratch = plumbing.own(Descriptor.openForReading(awaitScratch(meter.scratch())));
            hold.writer().close();
        }
        startNanos = System.nanoTime();
        sampledNanos = startNanos;
    }

    private Path awaitScratch(Path folder) throws IOException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!Files.isDirectory(folder)) {
            if (Descriptor.poll(1, plumbing.status.reader())[0]
                    && !requireNonNull(processes).readReport()) {
                throw failure();
            }
            if (System.nanoTime() > deadline) {
                throw new SandboxFailure("The judge cannot look into its sandbox at " + folder
                        + ". Run it as an ordinary user, or give root the capability SYS_PTRACE.");
            }
        }
        return folder;
    }

    /** Counts time from now on, leaving out what the program has used so far. */
    public void restartClock() {
        requireNonNull(meter).sample();
        cpuBefore = meter.cpu();
        startNanos = System.nanoTime();
        sampledNanos = startNanos;
    }

    /** Writes to a {@linkplain BoxRequest#controlled controlled} program, which must be trusted to read. */
    public void send(byte[] message) throws IOException {
        plumbing.orders.writer().write(message);
    }

    /** The next bytes from a controlled program; empty if it ended or ran out of budget first. */
    public Optional<byte[]> receive(Budget budget) throws IOException, InterruptedException {
        Descriptor replies = plumbing.replies.reader();
        while (watch(budget, replies)) {
            byte[] buffer = new byte[1 << 14];
            int count = replies.read(buffer);
            if (count > 0) {
                return Optional.of(Arrays.copyOf(buffer, count));
            }
            replies.close();
        }
        return Optional.empty();
    }

    /** Waits until the program ends or passes a limit. No process of the sandbox is left afterwards. */
    public RunFacts await(Budget budget) throws IOException, InterruptedException {
        // Read and dropped, since a controlled program that found the pipe closed could not even open it.
        Optional<byte[]> reply;
        do {
            reply = receive(budget);
        } while (reply.isPresent());
        boolean filledStack = ending == Ending.CPU_TIME && requireNonNull(meter).filledStack();
        Processes ended = requireNonNull(processes);
        ended.reap();
        if (ending == Ending.EXITED && ended.exitStatus().isEmpty()) {
            throw failure();
        }
        Duration cpu =
                Collections.max(List.of(ended.cpu(), requireNonNull(meter).cpu()));
        DataSize memory = Collections.max(List.of(ended.peakMemory(), meter.peakMemory()));
        Ending cause = memory.exceeds(request.memory) ? Ending.MEMORY : printedTooMuch() ? Ending.OUTPUT : ending;
        return new RunFacts(
                requireNonNull(cause),
                ended.exitStatus().orElse(KILLED),
                cpu.minus(cpuBefore),
                memory,
                filledStack,
                errors.finish());
    }

    /** True when {@code replies} can be read, false when the run is over. */
    private boolean watch(Budget budget, Descriptor replies) throws IOException, InterruptedException {
        Processes running = requireNonNull(processes);
        int interval = request.manyProcesses ? TREE_SAMPLE_MILLIS : SAMPLE_MILLIS;
        while (ending == null) {
            boolean[] ready =
                    Descriptor.poll(SAMPLE_MILLIS, replies, plumbing.errors.reader(), plumbing.status.reader());
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (ready[1]) {
                errors.read();
            }
            if (ready[2] && (!running.readReport() || running.exitStatus().isPresent())) {
                ending = Ending.EXITED;
            } else if (System.nanoTime() - sampledNanos >= TimeUnit.MILLISECONDS.toNanos(interval)) {
                ending = passedLimit(budget);
                sampledNanos = System.nanoTime();
            }
            if (ready[0]) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Ending passedLimit(Budget budget) throws IOException {
        Meter running = requireNonNull(meter);
        running.sample();
        if (running.peakMemory().exceeds(request.memory)) {
            return Ending.MEMORY;
        }
        if (printedTooMuch() || running.scratchFiles() > MAX_SCRATCH_FILES) {
            return Ending.OUTPUT;
        }
        if (running.cpu().minus(cpuBefore).compareTo(budget.cpu()) > 0) {
            return Ending.CPU_TIME;
        }
        Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
        if (elapsed.compareTo(budget.wall()) > 0) {
            Duration own = elapsed.minus(budget.excused().get());
            if (own.minus(running.starvation()).compareTo(budget.wall()) > 0) {
                return Ending.WALL_TIME;
            }
            if (own.compareTo(budget.wall().multipliedBy(STARVED_AFTER_WALL_TIMES)) > 0) {
                return Ending.STARVED;
            }
        }
        return stopped ? Ending.STOPPED : null;
    }

    private boolean printedTooMuch() throws IOException {
        return Files.size(output()) > request.output.bytes();
    }

    /** Whether a program that should be waiting is still there. */
    public boolean isAlive() throws IOException {
        while (ending == null && Descriptor.poll(0, plumbing.status.reader())[0]) {
            if (!requireNonNull(processes).readReport()
                    || processes.exitStatus().isPresent()) {
                ending = Ending.EXITED;
            }
        }
        return ending == null;
    }

    /** Ends the run soon. Any thread may call it. */
    public void stop() {
        stopped = true;
    }

    /** The time that the program has run or waited for a processor. Any thread may call it. */
    public Duration busyTime() {
        Meter running = meter;
        return running == null ? Duration.ZERO : running.cpu().plus(running.starvation());
    }

    /** As last sampled. */
    public DataSize peakMemory() {
        return requireNonNull(meter).peakMemory();
    }

    /** Standard output, readable until the box is closed. */
    public Path output() {
        return plumbing.output.path();
    }

    /** After {@link #await}, for a request that {@linkplain BoxRequest#keepScratch keeps it}. */
    public Scratch scratch() {
        return new Scratch(requireNonNull(scratch).path());
    }

    private SandboxFailure failure() {
        try {
            requireNonNull(processes).reap();
            String said = errors.finish();
            // Anything else on the stream is the program's, whose sandbox was killed from outside.
            boolean own = said.startsWith("bwrap: ") || said.startsWith("setpriv: ");
            return SandboxFailure.ofBubblewrap(own ? said : "it was ended from outside");
        } catch (IOException cause) {
            return new SandboxFailure("The sandbox failed: " + cause.getMessage(), cause);
        }
    }

    @Override
    public void close() {
        try {
            if (processes != null) {
                processes.reap();
            }
        } catch (IOException failure) {
            LOG.warn("A sandbox could not be ended", failure);
        } finally {
            plumbing.close();
        }
    }
}
