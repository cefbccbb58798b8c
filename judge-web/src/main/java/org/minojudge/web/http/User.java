package org.minojudge.web.http;

/** A person who has signed in, or a program that acts for one. */
public record User(long id, String username, String displayName, Role role) implements Caller {
    public boolean isOrganizer() {
        return role == Role.ORGANIZER;
    }

    /** True for organizers too. */
    public boolean isSetter() {
        return role.includes(Role.SETTER);
    }
}
