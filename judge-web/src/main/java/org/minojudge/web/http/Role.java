package org.minojudge.web.http;

import java.util.Locale;

/** What an account may do. Each role can do all that the ones before it can. */
public enum Role {
    CONTESTANT,
    SETTER,
    ORGANIZER;

    public boolean includes(Role other) {
        return compareTo(other) >= 0;
    }

    /** The name used in the database, in JSON and in message keys. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
