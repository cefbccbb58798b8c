package org.minojudge.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
    @Test
    void clearsWhatADeadJudgeLeftAndSparesALivingOne(@TempDir Path temporary) throws IOException {
        Path left = Files.createDirectories(temporary.resolve("mino-sandbox-dead/1"));
        try (Workspace living = new Workspace(temporary)) {
            Path inUse = living.newFolder();
            new Workspace(temporary).close();
            assertThat(left.getParent()).doesNotExist();
            assertThat(inUse).exists();
        }
        assertThat(temporary).isEmptyDirectory();
    }
}
