package org.minojudge.web.jury.desk;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.verdict.TestResult;

/** One test of a judgement, with the start of its input and answer. */
public record TestSheet(TestResult result, String input, String answer) {
    private static final int SHOWN_BYTES = 8 * 1024;

    static TestSheet of(TestResult result, TestCase test) throws IOException {
        return new TestSheet(result, start(test.input()), start(test.answer()));
    }

    private static String start(@Nullable Path file) throws IOException {
        if (file == null) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(SHOWN_BYTES), StandardCharsets.UTF_8) + (in.read() < 0 ? "" : "…");
        }
    }
}
