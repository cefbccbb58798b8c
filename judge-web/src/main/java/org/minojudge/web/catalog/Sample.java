package org.minojudge.web.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.ShownSample;

/** A sample as the problem page shows it. */
public record Sample(int number, List<Part> parts) {
    private static final int SHOWN_BYTES = 16 * 1024;

    /**
     * One file of a sample.
     *
     * @param kind {@code in}, {@code ans} or {@code interaction}
     * @param whole whether the text is all of the file
     */
    public record Part(String kind, String text, boolean whole, String url) {}

    static List<Sample> allOf(Problem problem, String filesUrl) throws IOException {
        List<Sample> samples = new ArrayList<>();
        for (ShownSample sample : problem.shownSamples()) {
            int number = samples.size() + 1;
            List<Part> parts = new ArrayList<>();
            for (Map.Entry<String, Path> file : shown(sample).entrySet()) {
                try (InputStream in = Files.newInputStream(file.getValue())) {
                    String text = new String(in.readNBytes(SHOWN_BYTES), UTF_8);
                    parts.add(new Part(file.getKey(), text, in.read() < 0, filesUrl + path(number, file.getKey())));
                }
            }
            samples.add(new Sample(number, parts));
        }
        return samples;
    }

    /** The files of all samples, by their paths under a problem's files. */
    static Map<String, Path> files(Problem problem) {
        Map<String, Path> files = new HashMap<>();
        List<ShownSample> samples = problem.shownSamples();
        for (int index = 0; index < samples.size(); index++) {
            int number = index + 1;
            shown(samples.get(index)).forEach((kind, file) -> files.put(path(number, kind), file));
        }
        return files;
    }

    private static String path(int number, String kind) {
        return "samples/" + number + "." + kind;
    }

    private static Map<String, Path> shown(ShownSample sample) {
        Map<String, Path> shown = new LinkedHashMap<>();
        Optional.ofNullable(sample.input()).ifPresent(file -> shown.put("in", file));
        Optional.ofNullable(sample.output()).ifPresent(file -> shown.put("ans", file));
        Optional.ofNullable(sample.interaction()).ifPresent(file -> shown.put("interaction", file));
        return shown;
    }
}
