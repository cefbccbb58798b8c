package org.minojudge.web.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.minojudge.web.site.Answer;
import org.minojudge.web.site.Client;

/** A tiny package for tests: add two numbers. It has one sample and three hidden tests. */
public final class SumProblem {
    /** Part of a hidden input, which no contestant may ever be shown. */
    public static final String SECRET_INPUT = "73310917";

    public static final String SECRET_NAME = "all-negative";
    public static final String RIGHT = "print(sum(map(int, input().split())))\n";

    /** Fails the second hidden test only. */
    public static final String WRONG = "print(abs(sum(map(int, input().split()))))\n";

    private SumProblem() {}

    /** A map that the caller may change. */
    public static Map<String, String> files() {
        Map<String, String> files = new TreeMap<>();
        files.put("problem.yaml", """
                problem_format_version: 2025-09
                name: {en: Sum, ko: 덧셈}
                uuid: 0b0e5f0c-6a55-4d0e-9d0c-3f1f1b7e0a01
                limits: {time_limit: 2, memory: 256}
                """);
        files.put("statement/problem.en.md", "Add two numbers.\n");
        files.put("statement/problem.ko.md", "두 수를 더하세요.\n");
        files.put("data/sample/1.in", "1 2\n");
        files.put("data/sample/1.ans", "3\n");
        files.put("data/secret/1.in", "5 5\n");
        files.put("data/secret/1.ans", "10\n");
        files.put("data/secret/2-" + SECRET_NAME + ".in", "-" + SECRET_INPUT + " 0\n");
        files.put("data/secret/2-" + SECRET_NAME + ".ans", "-" + SECRET_INPUT + "\n");
        files.put("data/secret/3.in", "0 7\n");
        files.put("data/secret/3.ans", "7\n");
        files.put("submissions/accepted/sum.py", RIGHT);
        return files;
    }

    /** With a generator, a validator and a visualizer. */
    public static Map<String, String> filesWithHelp() {
        Map<String, String> files = files();
        // The shortest failing input that the generator makes is a hidden test.
        files.put("generators/make.py", """
                import sys
                print(["1 1", "-%s 0", "-1000000000 5", "2 2"][int(sys.argv[1]) %% 4])
                """.formatted(SECRET_INPUT));
        files.put("input_validators/check.py", """
                import re, sys
                sys.exit(42 if re.fullmatch(r"-?\\d+ -?\\d+\\n", sys.stdin.read()) else 43)
                """);
        files.put("draw.py", """
                print('<svg xmlns="http://www.w3.org/2000/svg"><text>%s</text></svg>' % open("input").read())
                """);
        files.put("mino.yaml", """
                generator: {program: generators/make.py, min_size: 1, max_size: 1}
                visualizer: draw.py
                """);
        return files;
    }

    /** Uploads the files through the API; {@code target} is a slug, with or without a query. */
    public static Answer put(Client setter, String target, Map<String, String> files) {
        return setter.send("PUT", "/api/problems/" + target, "application/zip", zip(files));
    }

    public static byte[] zip(Map<String, String> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }
}
