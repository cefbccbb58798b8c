package org.minojudge.web.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.util.IO;
import org.junit.jupiter.api.Assumptions;
import org.minojudge.core.size.DataSize;
import org.minojudge.web.http.Secrets;

/** A real PostgreSQL from the system's packages, on loopback, with a folder and a password of its own. */
public final class TestPostgres implements AutoCloseable {
    /** PostgreSQL refuses to run as root. */
    private static final String NOBODY = "65534";

    /** Stops the server when this process ends, however it ends, because that closes the shell's input. */
    private static final String WATCHED =
            "\"$@\" & server=$!; read -r signal; kill -s \"${signal:-QUIT}\" $server; wait $server";

    private static TestPostgres shared;

    private final Path programs;
    private final DataSize disk;
    private final Path folder = Files.createTempDirectory("mino-postgres");
    private final boolean root = Files.getAttribute(folder, "unix:uid").equals(0);
    private final String password = Secrets.random();
    private final int port = freePort();
    private Process server;

    private TestPostgres(Path programs, DataSize disk) throws IOException, InterruptedException {
        this.programs = programs;
        this.disk = disk;
        Path passwordFile = Files.writeString(folder.resolve("password"), password);
        if (root) {
            Files.setAttribute(folder, "unix:uid", Integer.valueOf(NOBODY));
            Files.setAttribute(passwordFile, "unix:uid", Integer.valueOf(NOBODY));
        }
        Process initdb = run(
                program("initdb"),
                "--pgdata=data",
                "--username=judge",
                "--pwfile=password",
                "--auth=password",
                "--encoding=UTF8",
                "--locale=C",
                "--no-sync");
        if (initdb.waitFor() != 0) {
            throw new IOException("initdb failed: " + log());
        }
        resume();
    }

    /** Skips the calling test when PostgreSQL is not installed. */
    public static TestPostgres start() {
        return start(null);
    }

    /** With a size, its data lies on a disk of its own, which ends with the server. */
    public static TestPostgres start(DataSize disk) {
        Path programs =
                findPrograms().orElseGet(() -> Assumptions.abort("PostgreSQL is not installed: initdb was not found."));
        try {
            return new TestPostgres(programs, disk);
        } catch (IOException | InterruptedException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** One server for all the tests of a JVM that do not disturb it. */
    public static synchronized TestPostgres shared() {
        if (shared == null) {
            shared = start();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    public static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private static Optional<Path> findPrograms() {
        Stream<Path> debian = Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Stream::of)
                .sorted(Comparator.reverseOrder())
                .map(version -> version.toPath().resolve("bin"));
        Stream<Path> path =
                Pattern.compile(":").splitAsStream(System.getenv("PATH")).map(Path::of);
        return Stream.concat(debian, path)
                .filter(bin -> Files.isExecutable(bin.resolve("initdb")))
                .findFirst();
    }

    public String url() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=judge&password=" + password;
    }

    /** A file on the disk that {@link #start(DataSize)} gave it. */
    public Path ballast() {
        return SmallDisk.ballast(server.toHandle(), folder.resolve("disk"));
    }

    /** Ends the server with no checkpoint, as a crash does. */
    public void crash() {
        try (Writer input = server.outputWriter(UTF_8)) {
            input.write("QUIT\n");
        } catch (IOException endedAlready) {
            server.destroy();
        }
        server.onExit().join();
    }

    /** Starts the server on the same data and port, and waits until it answers. */
    public void resume() throws IOException {
        List<String> command = new ArrayList<>();
        if (disk != null) {
            command.addAll(SmallDisk.at(folder.resolve("disk"), disk));
            command.addAll(List.of("sh", "-c", "cp -R -p data disk && cd disk && exec \"$@\"", "sh"));
        }
        command.addAll(List.of("sh", "-c", WATCHED, "sh", program("postgres"), "-D", "data"));
        command.addAll(List.of("-h", "127.0.0.1", "-p", Integer.toString(port), "-k", ""));
        command.addAll(List.of("-c", "fsync=off", "-c", "max_connections=200", "-c", "shared_buffers=32MB"));
        server = run(command.toArray(String[]::new));
        Instant deadline = Instant.now().plusSeconds(60);
        while (true) {
            try {
                DriverManager.getConnection(url()).close();
                return;
            } catch (SQLException starting) {
                if (Instant.now().isAfter(deadline)) {
                    throw new IOException("PostgreSQL did not start: " + log(), starting);
                }
                LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            }
        }
    }

    private String program(String name) {
        return programs.resolve(name).toString();
    }

    private Process run(String... command) throws IOException {
        List<String> words = new ArrayList<>(
                root ? List.of("setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups") : List.of());
        words.addAll(List.of(command));
        return new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
                .start();
    }

    private String log() throws IOException {
        return Files.readString(folder.resolve("log"));
    }

    @Override
    public void close() {
        crash();
        IO.delete(folder);
    }
}
