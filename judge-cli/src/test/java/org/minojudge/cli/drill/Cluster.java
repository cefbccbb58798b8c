package org.minojudge.cli.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jetty.util.IO;
import org.minojudge.web.db.TestPostgres;
import org.minojudge.web.site.Client;
import org.minojudge.web.worker.TestWorker;

/** The processes of one site: on PostgreSQL two servers with a worker each, and on H2 one server alone. */
final class Cluster implements AutoCloseable {
    final Path home = JudgeProcess.newHome();
    final TestPostgres postgres;
    final List<JudgeProcess> servers = new ArrayList<>();
    final List<JudgeProcess> workers = new ArrayList<>();
    final List<Client> clients = new ArrayList<>();

    private final List<String> secrets = new ArrayList<>(List.of(JudgeProcess.ADMIN_PASSWORD));

    /** With null for the database, it is H2. */
    Cluster(TestPostgres postgres) throws IOException {
        this.postgres = postgres;
    }

    void start(boolean withJava) throws IOException {
        // Precompiling C++'s header at every start would be most of the drill's work.
        Path languages = Files.writeString(
                home.resolve("languages.yaml"),
                "{c: {enabled: false}, cpp: {enabled: false}, java: {enabled: " + withJava + "}}");
        for (int number = 1; number <= (postgres == null ? 1 : 2); number++) {
            // The first server judges too, and the second leaves it to workers.
            servers.add(new JudgeProcess(
                    "server" + number,
                    home,
                    "serve",
                    "--port=" + TestPostgres.freePort(),
                    "--data=" + data(),
                    "--slots=" + (2 - number),
                    "--pool-memory=40",
                    "--languages=" + languages));
        }
        for (JudgeProcess server : servers) {
            if (postgres != null) {
                server.set("JUDGE_DB", postgres.url());
                secrets.add(postgres.url().replaceAll(".*password=", ""));
            }
            // Together, so that they race to fill the empty database.
            server.start();
        }
        for (JudgeProcess server : servers) {
            URI url = server.awaitAddress();
            Client admin = new Client(url).basic("admin", JudgeProcess.ADMIN_PASSWORD);
            String token = admin.postJson("/api/tokens", Map.of())
                    .expect(201)
                    .json()
                    .get("token")
                    .asString();
            secrets.add(token);
            clients.add(new Client(url).header("Authorization", "Bearer " + token));
            if (postgres != null) {
                startWorker(url, TestWorker.token(admin, "drill"), languages);
            }
        }
        for (JudgeProcess worker : workers) {
            worker.awaitReady();
        }
    }

    private void startWorker(URI server, String token, Path languages) throws IOException {
        JudgeProcess worker = new JudgeProcess(
                "worker" + (workers.size() + 1),
                home,
                "worker",
                "--server=" + server,
                "--slots=1",
                "--data=" + home.resolve("cache"),
                "--pool-memory=40",
                "--languages=" + languages);
        worker.set("JUDGE_TOKEN", token);
        secrets.add(token);
        workers.add(worker);
        worker.start();
    }

    Path data() {
        return home.resolve("data");
    }

    List<JudgeProcess> processes() {
        return Stream.concat(workers.stream(), servers.stream()).toList();
    }

    String logs() throws IOException {
        StringBuilder logs = new StringBuilder();
        for (JudgeProcess process : processes()) {
            logs.append(process.log());
        }
        return logs.toString();
    }

    /** Stops every process, and sees that they have left no sandbox, no scratch file, and no secret in a log. */
    void stop() throws IOException, InterruptedException {
        for (JudgeProcess process : processes()) {
            process.stopPolitely();
        }
        assertThat(ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
                .as("processes left behind")
                .filteredOn(command -> command.contains(home + "/"))
                .isEmpty();
        assertThat(home.resolve("tmp")).isEmptyDirectory();
        try (Stream<Path> paths = Files.walk(home)) {
            assertThat(paths.map(path -> home.relativize(path).toString()))
                    .as("scratch files left behind")
                    .filteredOn(path -> path.matches(".*/scratch/\\d+(/.*)?"))
                    .isEmpty();
        }
        String logs = logs();
        assertThat(secrets.stream().filter(logs::contains).count())
                .as("secrets in the logs")
                .isZero();
    }

    @Override
    public void close() {
        processes().forEach(JudgeProcess::close);
        IO.delete(home);
    }
}
