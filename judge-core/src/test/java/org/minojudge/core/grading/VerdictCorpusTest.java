package org.minojudge.core.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.minojudge.core.language.Source;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.size.DataSize;
import org.minojudge.core.verdict.CrashKind;
import org.minojudge.core.verdict.Judgement;
import org.minojudge.core.verdict.Verdict;

/** Each program under verdicts/ must get the verdict that its folder names. Its first line may hold key=value settings. */
class VerdictCorpusTest {
    private static final Path CORPUS = Path.of("src/test/resources/verdicts");
    private static final String INPUT = "2 3\n안녕\n" + "filler\n".repeat(300_000);

    static List<String> programs() throws IOException {
        try (Stream<Path> files = Files.walk(CORPUS)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> CORPUS.relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void getsTheVerdictOfItsFolder(String name, @TempDir Path folder) throws Exception {
        Verdict expected = Verdict.valueOf(Path.of(name).getName(0).toString());
        byte[] bytes = Files.readAllBytes(CORPUS.resolve(name));
        String header = new String(bytes, UTF_8).lines().findFirst().orElse("");
        Limits limits = new Limits(
                Duration.ofMillis(Long.parseLong(setting(header, "time", expected == Verdict.TLE ? "300" : "10000"))),
                DataSize.ofMebibytes(Long.parseLong(setting(header, "memory", "256"))),
                Limits.DEFAULT.output());
        TestCase test = Fixtures.test(
                folder,
                "1",
                INPUT,
                setting(header, "answer", "5") + "\n",
                "float_tolerance",
                setting(header, "tolerance", "0"));
        Source source = new Source(Fixtures.GRADER.languageOf(name).orElseThrow(), bytes);

        Judgement judgement = Fixtures.GRADER.grade(Fixtures.problem(limits, test), source, GradeOptions.DEFAULT);

        assertThat(judgement.verdict()).as("%s: %s", name, judgement).isEqualTo(expected);
        if (expected == Verdict.RTE) {
            assertThat(judgement.message())
                    .as(name)
                    .isEqualTo(CrashKind.valueOf(setting(header, "crash", "")).description());
        }
        if (expected == Verdict.CE) {
            assertThat(judgement.message()).isNotBlank().doesNotContain("/src/", "/tmp/", "/usr/");
            settings(header, "says")
                    .forEach(words -> assertThat(judgement.message()).contains(words));
        }
    }

    private static String setting(String header, String key, String otherwise) {
        return settings(header, key).findFirst().orElse(otherwise);
    }

    private static Stream<String> settings(String header, String key) {
        return Pattern.compile(" " + key + "=(\\S+)").matcher(header).results().map(match -> match.group(1));
    }
}
