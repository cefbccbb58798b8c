package org.minojudge.core.language;

import java.io.IOException;
import java.util.List;

/** The catalogue as a server describes it when it runs nothing itself. */
public final class OfferedLanguages {
    private OfferedLanguages() {}

    /** The built-in languages, installed or not, and so with no version. */
    public static List<Language> builtIn() throws IOException {
        return Catalogue.read(null).entrySet().stream()
                .map(entry -> Installation.describe(entry.getKey(), entry.getValue(), ""))
                .toList();
    }
}
