package org.minojudge.web.setter;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.minojudge.web.catalog.Manifest;

/** Names the parts in which two packages differ. */
final class Changes {
    private Changes() {}

    /** The keys of the parts' messages. */
    static List<String> between(Manifest before, Manifest after) {
        return Stream.concat(before.files().keySet().stream(), after.files().keySet().stream())
                .filter(path ->
                        !Objects.equals(before.files().get(path), after.files().get(path)))
                .map(Changes::part)
                .distinct()
                .sorted()
                .toList();
    }

    private static String part(String path) {
        if (path.matches("(problem|mino)\\.yaml|data/.*\\.yaml")) {
            return "setter.settings";
        }
        return switch (path.split("/", -1)[0]) {
            case "statement", "attachments" -> "setter.statement";
            case "solution" -> "setter.editorial";
            case "data" -> "setter.tests";
            default -> "setter.programs";
        };
    }
}
