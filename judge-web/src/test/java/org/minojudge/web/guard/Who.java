package org.minojudge.web.guard;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** The callers that routes.txt describes. */
enum Who {
    VISITOR,
    CONTESTANT,
    AUTHOR,
    SETTER,
    OWNER,
    ORGANIZER,
    WORKER;

    /** Reads names of callers and of their groups, with commas between. */
    static Set<Who> parse(String names) {
        Set<Who> all = EnumSet.noneOf(Who.class);
        for (String name : names.split(",", -1)) {
            all.addAll(
                    switch (name) {
                        case "staff" -> EnumSet.of(OWNER, ORGANIZER);
                        case "setters" -> EnumSet.range(SETTER, ORGANIZER);
                        case "users" -> EnumSet.range(CONTESTANT, ORGANIZER);
                        case "people" -> EnumSet.range(VISITOR, ORGANIZER);
                        default -> EnumSet.of(valueOf(name.toUpperCase(Locale.ROOT)));
                    });
        }
        return all;
    }
}
