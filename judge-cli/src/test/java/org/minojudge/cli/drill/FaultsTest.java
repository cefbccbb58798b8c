package org.minojudge.cli.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.minojudge.web.worker.TestWorker.eventually;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.eclipse.jetty.util.IO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.minojudge.core.size.DataSize;
import org.minojudge.web.catalog.SumProblem;
import org.minojudge.web.site.Answer;
import org.minojudge.web.site.Client;
import org.minojudge.web.submission.Submitting;
import org.minojudge.web.worker.TestWorker;

@Timeout(420)
class FaultsTest {
    private static final DataSize DISK = DataSize.ofMebibytes(16);

    @Test
    void aShortDrillOnH2() throws Exception {
        assertThat(FaultDrill.run(null, new FaultDrill.Size(20, 2, false))).contains("20 submissions");
    }

    @Test
    void aFullDiskGivesAClearErrorAndNoFalseAcknowledgement() throws Exception {
        Path home = JudgeProcess.newHome();
        Path data = Files.createDirectory(home.resolve("data"));
        try (JudgeProcess server =
                new JudgeProcess("server", home, "serve", "--port=0", "--slots=0", "--data=" + data)) {
            // A small disk that only this server has, and that ends with it.
            server.runUnder(
                    "bwrap",
                    "--unshare-user",
                    "--die-with-parent",
                    "--dev-bind",
                    "/",
                    "/",
                    "--size",
                    "" + DISK.bytes(),
                    "--tmpfs",
                    data.toString());
            server.start();
            URI url = URI.create(server.awaitReady().replace("Listening on ", ""));
            Client admin = new Client(url).basic("admin", JudgeProcess.ADMIN_PASSWORD);
            String token = TestWorker.token(admin, "lab");
            Path ballast = Path.of(
                    "/proc/"
                            + server.handle()
                                    .children()
                                    .findFirst()
                                    .orElseThrow()
                                    .pid() + "/root" + data,
                    "ballast");
            Map<Long, String> acknowledged = new HashMap<>();
            submit(admin, 100, acknowledged).expect(201);

            assertThatThrownBy(() -> Files.write(ballast, new byte[(int) DISK.bytes()]))
                    .isInstanceOf(IOException.class);
            List<Answer> refusals = new ArrayList<>();
            for (int padding : new int[] {50_000, 200_000}) {
                IntStream.range(0, 4)
                        .mapToObj(i -> submit(admin, padding, acknowledged))
                        .filter(answer -> answer.status() != 201)
                        .forEach(refusals::add);
            }
            assertThat(refusals)
                    .hasSizeGreaterThan(4)
                    .allSatisfy(answer -> assertThat(answer.expect(503).text()).contains("disk is full"));
            assertThat(new Client(url).get("/healthz").expect(503).text()).contains("disk");

            Files.delete(ballast);
            eventually(
                    "the server has recovered",
                    () -> new Client(url).get("/healthz").status() == 200);
            submit(admin, 100, acknowledged).expect(201);
            try (TestWorker worker = new TestWorker(url, token, home.resolve("cache"), DISK)) {
                acknowledged.forEach((id, mark) -> {
                    assertThat(Submitting.await(admin, id).get("verdict").asString())
                            .isEqualTo("AC");
                    assertThat(admin.get("/submissions/" + id).text()).contains(mark);
                });
            }
        } finally {
            IO.delete(home);
        }
    }

    private static Answer submit(Client admin, int padding, Map<Long, String> acknowledged) {
        String mark = UUID.randomUUID().toString();
        String source = SumProblem.RIGHT + "# " + mark + " ".repeat(padding);
        Answer answer =
                admin.postJson("/api/problems/sum/submissions", Map.of("language", "python3", "source", source));
        if (answer.status() == 201) {
            assertThat(acknowledged.put(answer.json().get("id").asLong(), mark))
                    .as("an id given twice")
                    .isNull();
        }
        return answer;
    }
}
