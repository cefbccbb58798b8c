package org.minojudge.cli.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.minojudge.web.site.Eventually.eventually;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minojudge.web.site.Client;

/** A real server, with a script for a printer. Its home has no folder of bundled problems. */
@Tag("thorough")
class ServePrintingTest {
    @Test
    void aTestPageReachesTheOperatorsCommand(@TempDir Path home) throws Exception {
        Path paper = home.resolve("the paper");
        Path script = Files.writeString(home.resolve("print.sh"), """
                { echo "$PRINT_CONTEST [$JUDGE_ADMIN_PASSWORD]"; cat; } > "$1.part" && mv "$1.part" "$1"
                """);
        try (JudgeProcess server = new JudgeProcess(
                "server",
                home,
                "serve",
                "--port=0",
                "--slots=0",
                "--data=" + home.resolve("data"),
                "--print-command=sh '" + script + "' '" + paper + "'")) {
            server.start();
            Client admin = new Client(server.awaitAddress());
            admin.post("/signin", "username", "admin", "password", JudgeProcess.ADMIN_PASSWORD)
                    .expect(303);
            admin.submit(
                            admin.get("/manage/contests/new").html().expectFirst("form:has([name=slug])"),
                            "slug",
                            "cup",
                            "title",
                            "Cup",
                            "start",
                            "2099-01-01T10:00")
                    .expect(303);
            admin.post("/contests/cup/manage/printing", "mode", "COMMAND", "pages_per_job", "3", "pages_per_team", "7")
                    .expect(303);
            admin.post("/contests/cup/print", "text", "한글 $(date)").expect(303);

            eventually("the page is printed", () -> Files.exists(paper));
            assertThat(Files.readString(paper)).startsWith("cup []\n#1 ").endsWith("   1  한글 $(date)\n");
        }
    }
}
