package org.minojudge.core.language;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.sandbox.Box;
import org.minojudge.core.sandbox.RunFacts;
import org.minojudge.core.sandbox.Sandbox;
import org.minojudge.core.size.DataSize;
import org.minojudge.guest.CompileServer;
import org.minojudge.guest.Wire;

/**
 * Keeps warm Java compilers, each in its own sandbox and timed from outside. One is usually enough; another is started
 * when it stays busy, so that a source which takes long holds nobody else up.
 */
final class CompileServers implements AutoCloseable {
    private static final List<String> FLAGS =
            List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xms64m", "-Xmn32m", "-Xmx512m", "-Xss32m");
    private static final DataSize MEMORY = DataSize.ofMebibytes(768);
    private static final DataSize CLASSES_LIMIT = DataSize.ofMebibytes(32);
    /** The peak is never forgotten, so a server that a large job has swollen is replaced. */
    private static final DataSize RETIRE_ABOVE = DataSize.ofMebibytes(320);

    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final Sandbox sandbox;
    private final GuestJvm guest;
    private final Recipe recipe;
    private final Deque<Box> idle = new ArrayDeque<>();
    private int busy;
    private boolean closed;

    CompileServers(Sandbox sandbox, GuestJvm guest, Recipe recipe) {
        this.sandbox = sandbox;
        this.guest = guest;
        this.recipe = recipe;
    }

    /** Returns the main class's name, then the name and bytes of each class. */
    List<byte[]> compile(SourceSet sources) throws CompileFailure, IOException, InterruptedException {
        List<byte[]> request = new ArrayList<>(List.of(Wire.bytes(Objects.requireNonNullElse(sources.entryPoint, ""))));
        for (String name : sources.sources(recipe)) {
            request.addAll(List.of(Wire.bytes(name), Wire.bytes(sources.text(name))));
        }
        Box used = borrow();
        try {
            // Only a breakdown in a fresh server counts against the source.
            List<byte[]> reply = used == null ? List.of() : askUsed(used, Wire.encode(request));
            if (reply.isEmpty()) {
                reply = ask(start(), Wire.encode(request));
            }
            if (!Wire.text(reply.get(0)).equals(CompileServer.COMPILED)) {
                throw CompileFailure.rejected(Wire.text(reply.get(1)));
            }
            return reply.subList(1, reply.size());
        } finally {
            release();
        }
    }

    private List<byte[]> askUsed(Box server, byte[] request) throws InterruptedException {
        try {
            List<byte[]> reply = ask(server, request);
            return isSpent(reply) ? List.of() : reply;
        } catch (IOException | CompileFailure breakdown) {
            return List.of();
        }
    }

    private Box start() throws IOException {
        Box server =
                sandbox.open(guest.request(FLAGS, CompileServer.class, recipe.compile(), MEMORY, BuildStep.MESSAGES));
        try {
            server.feed(null);
            server.start();
            return server;
        } catch (IOException failure) {
            server.close();
            throw failure;
        }
    }

    /** Takes the server over: it is kept or closed afterwards. */
    private List<byte[]> ask(Box server, byte[] request) throws CompileFailure, IOException, InterruptedException {
        boolean kept = false;
        try {
            server.restartClock();
            server.send(request);
            ByteArrayOutputStream received = new ByteArrayOutputStream();
            int size = Integer.MAX_VALUE;
            while (received.size() < size) {
                Optional<byte[]> more = server.receive(recipe.compileBudget());
                if (more.isEmpty()) {
                    RunFacts facts = server.await(recipe.compileBudget());
                    if (facts.ending() == RunFacts.Ending.EXITED || facts.ending() == RunFacts.Ending.STARVED) {
                        throw new IOException("The Java compiler did not answer. "
                                + facts.errors().strip());
                    }
                    throw CompileFailure.overrun(facts.ending());
                }
                received.writeBytes(more.get());
                if (size == Integer.MAX_VALUE && received.size() >= Integer.BYTES) {
                    size = Wire.size(received.toByteArray());
                }
                if (received.size() > CLASSES_LIMIT.bytes()) {
                    throw CompileFailure.overrun(RunFacts.Ending.OUTPUT);
                }
            }
            List<byte[]> reply = Wire.read(new ByteArrayInputStream(received.toByteArray()));
            kept = !isSpent(reply) && !server.peakMemory().exceeds(RETIRE_ABOVE) && keep(server);
            return reply;
        } finally {
            if (!kept) {
                server.close();
            }
        }
    }

    private static boolean isSpent(List<byte[]> reply) {
        return Wire.text(reply.get(0)).equals(CompileServer.SPENT);
    }

    private synchronized @Nullable Box borrow() throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (idle.isEmpty() && busy > 0 && System.nanoTime() < deadline) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        busy++;
        return idle.poll();
    }

    private synchronized boolean keep(Box server) {
        return !closed && idle.isEmpty() && idle.add(server);
    }

    private synchronized void release() {
        busy--;
        notifyAll();
    }

    @Override
    public synchronized void close() {
        closed = true;
        idle.forEach(Box::close);
        idle.clear();
    }
}
