package org.minojudge.web.help;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.coaching.Counterexample;
import org.minojudge.core.coaching.Help;
import org.minojudge.web.catalog.Translations;

/**
 * A search for a failing input, as it now stands.
 *
 * @param hints by language; empty until it has ended, and when in doubt
 * @param fault for staff alone
 */
public record Search(
        Stage stage,
        int tried,
        Duration elapsed,
        @Nullable Counterexample found,
        Map<String, String> hints,
        String fault) {

    public enum Stage {
        UNASKED,
        QUEUED,
        SEARCHING,
        /** The input is found, and the known mistakes are being compared. */
        NAMING,
        FOUND,
        NOT_FOUND,
        FAILED;

        /** The name used in JSON and in pages. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Search at(Stage stage) {
        return new Search(stage, 0, Duration.ZERO, null, Map.of(), "");
    }

    static Search of(SearchRunner.Note note) {
        Stage stage = note.found() == null ? Stage.SEARCHING : Stage.NAMING;
        return new Search(stage, note.tried(), Duration.ofMillis(note.elapsedMs()), note.found(), Map.of(), "");
    }

    static Search of(Help help) {
        Stage stage = switch (help.outcome()) {
            case FOUND -> Stage.FOUND;
            case NOT_FOUND -> Stage.NOT_FOUND;
            case NOT_AVAILABLE, FAILED -> Stage.FAILED;
        };
        return new Search(stage, help.casesTried(), Duration.ZERO, help.counterexample(), help.hints(), help.fault());
    }

    public boolean isUnderWay() {
        return stage == Stage.QUEUED || stage == Stage.SEARCHING || stage == Stage.NAMING;
    }

    public @Nullable String hint(String language) {
        return Translations.pick(hints, language).orElse(null);
    }
}
