package org.minojudge.web.contest.setup;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minojudge.web.http.Form;
import org.minojudge.web.http.HttpError;

/** Times in a form. They are written in UTC; a script moves them to the viewer's zone, and names it in the field {@code zone}. */
final class Moments {
    private static final int FIRST_YEAR = 2000;
    private static final int LAST_YEAR = 2999;

    private Moments() {}

    static String write(Instant moment) {
        return LocalDateTime.ofInstant(moment, ZoneOffset.UTC)
                .truncatedTo(ChronoUnit.MINUTES)
                .toString();
    }

    /** A time that was left as it was shown stays exactly {@code before}, with its seconds and its side of a clock change. */
    static Optional<Instant> read(Form form, String name, @Nullable Instant before) {
        return form.optional(name).map(text -> {
            try {
                ZoneId zone = ZoneId.of(form.optional("zone").orElse("UTC"));
                LocalDateTime local = LocalDateTime.parse(text.replace(' ', 'T'));
                if (before != null
                        && LocalDateTime.ofInstant(before, zone)
                                .truncatedTo(ChronoUnit.MINUTES)
                                .equals(local)) {
                    return before;
                }
                if (local.getYear() < FIRST_YEAR || local.getYear() > LAST_YEAR) {
                    throw HttpError.badRequest("contest.bad-time").inField(name);
                }
                if (zone.getRules().getValidOffsets(local).size() != 1) {
                    throw HttpError.badRequest("contest.clock-change", zone.getId())
                            .inField(name);
                }
                return local.atZone(zone).toInstant();
            } catch (DateTimeException unreadable) {
                throw HttpError.badRequest("contest.bad-time").inField(name);
            }
        });
    }
}
