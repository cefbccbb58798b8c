package org.minojudge.web.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.minojudge.web.http.Role;

class SiteTest {
    @Test
    void sessionsAndTokensSurviveARestartAndLeftoverUploadsDoNot() throws IOException {
        try (TestSite site = TestSite.with().slots(0).start()) {
            Client alice = site.user("alice", Role.ORGANIZER);
            Client program = site.tokenOf(alice);
            Path leftover = Files.createFile(site.dataFolder().resolve("scratch/0/upload"));

            site.restart();

            assertThat(alice.get("/account").expect(200).html().select("h1").text())
                    .isEqualTo("alice");
            program.get("/manage/users").expect(200);
            assertThat(site.visitor().get("/healthz").json().path("status").asString())
                    .isEqualTo("ok");
            assertThat(leftover).doesNotExist();
        }
    }
}
