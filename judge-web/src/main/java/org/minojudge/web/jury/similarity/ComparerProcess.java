package org.minojudge.web.jury.similarity;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.io.file.PathUtils;
import org.minojudge.core.language.Source;
import org.minojudge.core.size.DataSize;
import org.minojudge.web.catalog.Packages;
import org.minojudge.web.submission.Submission;
import org.minojudge.web.submission.Submissions;
import tools.jackson.databind.json.JsonMapper;

/** Hands sources to a {@link Comparer} in another JVM, with bounds on their size, its memory and its time. */
final class ComparerProcess {
    static final Duration TIME_LIMIT = Duration.ofMinutes(10);
    private static final DataSize MAX_SOURCE = DataSize.ofKibibytes(64);

    /** C and C++ share a scanner, and so are compared with each other. */
    private static final Map<String, String> EXTENSIONS =
            Map.of("java", "java", "c", "cpp", "cpp", "cpp", "python3", "py");

    private final Packages scratch;
    private final Submissions submissions;

    ComparerProcess(Packages scratch, Submissions submissions) {
        this.scratch = scratch;
        this.submissions = submissions;
    }

    /** Compares those of the same problem and language. */
    Findings compare(List<Long> submissionIds) throws IOException, InterruptedException, TimeoutException {
        Path folder = scratch.newFolder();
        try {
            Path sources = Files.createDirectory(folder.resolve("sources"));
            List<Findings.Skipped> skipped = new ArrayList<>();
            for (long id : submissionIds) {
                write(submissions.find(id).orElseThrow(), sources)
                        .ifPresent(cause -> skipped.add(new Findings.Skipped(id, cause)));
            }
            Findings found = run(sources, folder.resolve("findings.json"));
            skipped.addAll(found.skipped());
            return new Findings(found.compared(), found.pairs(), skipped);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    /** Gives the cause if it is left out. */
    private Optional<Findings.Cause> write(Submission submission, Path sources) throws IOException {
        String extension = EXTENSIONS.get(submission.language());
        if (extension == null || submission.sourceBytes() > MAX_SOURCE.bytes()) {
            return Optional.of(extension == null ? Findings.Cause.LANGUAGE : Findings.Cause.TOO_LARGE);
        }
        Path folder = Files.createDirectories(sources.resolve(submission.problemId() + "-" + extension));
        Files.writeString(
                folder.resolve(submission.id() + "." + extension),
                String.join("\n", lines(submissions.source(submission))) + "\n");
        return Optional.empty();
    }

    /** As they are compared, and so as they are shown. A stray byte in a comment must not hide a source from the report. */
    static List<String> lines(Source source) {
        return new String(source.bytes(), StandardCharsets.UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .toList();
    }

    private static Findings run(Path sources, Path findings)
            throws IOException, InterruptedException, TimeoutException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-XX:ActiveProcessorCount=1",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Dfile.encoding=UTF-8",
                "-cp",
                System.getProperty("java.class.path"),
                Comparer.class.getName(),
                sources.toString(),
                findings.toString());
        // The server's environment holds passwords.
        builder.environment().clear();
        Path errors = findings.resolveSibling("errors.txt");
        Process process = builder.redirectError(errors.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            if (!process.waitFor(TIME_LIMIT.toSeconds(), TimeUnit.SECONDS)) {
                throw new TimeoutException();
            }
            if (process.exitValue() != 0) {
                throw new IOException(
                        "The comparison ended with status " + process.exitValue() + ": " + Files.readString(errors));
            }
            return JsonMapper.shared().readValue(findings, Findings.class);
        } finally {
            process.destroyForcibly();
        }
    }
}
