package org.minojudge.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static final Path MAIN = Path.of(System.getProperty("judge.root"), "judge-web/src/main");
    private static final Path BUNDLES = MAIN.resolve("resources/messages");

    @Test
    void bothLanguagesHaveTheSameKeysAndArguments() throws IOException {
        assertThat(features()).contains("http", "account");
        for (String feature : features()) {
            Properties english = load(feature);
            Properties korean = load(feature + "_ko");
            assertThat(korean.keySet()).as(feature).containsExactlyInAnyOrderElementsOf(english.keySet());
            for (String key : english.stringPropertyNames()) {
                assertThat(key).startsWith(feature + ".");
                assertThat(arguments(korean.getProperty(key))).as(key).isEqualTo(arguments(english.getProperty(key)));
                for (Locale language : Messages.LANGUAGES) {
                    assertThat(Messages.format(language, Text.of(key, 1, 2, 3, 4, 5, 6)))
                            .isNotBlank();
                }
            }
        }
    }

    /** Any string that looks like a key must be one, or the start of one if it ends in a dot or a hyphen. */
    @Test
    void everyKeyInTheSourcesExists() throws IOException {
        Set<String> keys = new HashSet<>();
        for (String feature : features()) {
            keys.addAll(load(feature).stringPropertyNames());
        }
        Pattern literal = Pattern.compile("\"((?:" + String.join("|", features()) + ")\\.[\\w.-]+)\"");
        Set<String> missing = new TreeSet<>();
        try (Stream<Path> files = Files.walk(MAIN)) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|jte)"))
                    .toList()) {
                literal.matcher(Files.readString(file))
                        .results()
                        .map(match -> match.group(1))
                        .filter(key -> !key.matches(".*\\.(yaml|md|tex|pdf|zip|json|ndjson|csv|html|css|js|xml|txt)"))
                        .filter(key -> key.matches(".*[.-]")
                                ? keys.stream().noneMatch(known -> known.startsWith(key))
                                : !keys.contains(key))
                        .forEach(key -> missing.add(key + " in " + file.getFileName()));
            }
        }
        assertThat(missing).isEmpty();
    }

    @Test
    void anApostropheIsPlainAndATextCanBeAnArgument() {
        Text inner = Text.of("http.only.worker");
        assertThat(Messages.format(Locale.ENGLISH, Text.of("http.missing", inner)))
                .isEqualTo("“This needs a worker's token.” is required.");
    }

    private static Set<String> arguments(String pattern) {
        return Pattern.compile("\\{(\\d+)")
                .matcher(pattern)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    private static List<String> features() throws IOException {
        try (Stream<Path> files = Files.list(BUNDLES)) {
            return files.map(file -> file.getFileName().toString().replaceAll("(_ko)?\\.properties$", ""))
                    .distinct()
                    .toList();
        }
    }

    private static Properties load(String name) throws IOException {
        Properties bundle = new Properties();
        try (Reader reader = Files.newBufferedReader(BUNDLES.resolve(name + ".properties"))) {
            bundle.load(reader);
        }
        return bundle;
    }
}
