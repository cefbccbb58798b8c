package org.minojudge.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchException;

import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    @Test
    void aFileErrorSaysMoreThanItsPath(@TempDir Path folder) {
        Path missing = folder.resolve("missing");

        assertThat(Main.causeOf(catchException(() -> Files.size(missing))))
                .isEqualTo(missing + ": no such file or folder.");
        assertThat(Main.causeOf(new AccessDeniedException("data"))).isEqualTo("data: permission denied.");
    }
}
