package org.minojudge.core.language;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.verdict.Flaw;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** How a language's programs are diagnosed: its key {@code diagnosis}, which docs/explanations.md describes. */
public record Probes(
        Pattern frame,
        @Nullable Pattern traceStart,
        boolean outermostFirst,
        boolean indented,
        @Nullable Instrument time,
        @Nullable Instrument memory,
        @Nullable Instrument fallback,
        @Nullable Instrument sanitizer,
        List<String> addresses,
        List<String> symbols,
        @Nullable Pattern allocates,
        Map<Flaw, Idiom> idioms) {
    /** Most runtimes give a source's path, and then its line in one of a few ways. */
    private static final String DEFAULTS = """
            {frame: '(?<file>/(?:src|box)/[^\\s:"''(),]++)(?::|"?,? (?:on )?line |\\()(?<line>\\d+)',
             outermost_first: false, indented: false, addresses: [], symbols: [], idioms: {}}
            """;

    /** What is added to the compiler's command, and to the run's variables. */
    public record Instrument(List<String> compile, Map<String, String> environment) {
        public Instrument {
            compile = requireNonNullElse(compile, List.of());
            environment = requireNonNullElse(environment, Map.of());
        }

        public Instrument withVariables(Map<String, String> more) {
            Map<String, String> all = new HashMap<>(environment);
            all.putAll(more);
            return new Instrument(compile, all);
        }
    }

    /** A sample shows it when the library's calls match {@code call}, and the learner's line matches {@code line}. */
    public record Idiom(@Nullable Pattern call, @Nullable Pattern line) {}

    /** Not read with the rest of a recipe, which every command that judges waits for. */
    static Probes of(Recipe recipe) {
        ObjectNode keys = (ObjectNode) Catalogue.YAML.readTree(DEFAULTS);
        JsonNode given = recipe.diagnosis();
        if (given != null && given.isObject()) {
            keys.setAll((ObjectNode) given);
        } else if (given != null && !given.isNull()) {
            keys.setAll((ObjectNode) Catalogue.YAML.readTree(resource(given.asString() + ".yaml")));
        }
        Probes probes = Catalogue.YAML.treeToValue(keys, Probes.class);
        if (!List.of("file", "line").stream().allMatch(probes::hasGroup)) {
            throw new IllegalArgumentException(
                    "the frame of " + recipe.name() + " must have groups named file and line");
        }
        return probes;
    }

    public boolean hasGroup(String name) {
        return frame.pattern().contains("(?<" + name + ">");
    }

    static byte[] resource(String name) {
        try (InputStream in = Probes.class.getResourceAsStream("probes/" + name)) {
            if (in == null) {
                throw new IllegalArgumentException("a diagnosis is gcc, jvm, python, or maps keys to values");
            }
            return in.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
