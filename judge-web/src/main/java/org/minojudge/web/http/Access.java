package org.minojudge.web.http;

/** Who may call a route at all. Finer rules, such as who owns a problem, are the handler's. */
public enum Access {
    ANYONE,
    SIGNED_IN,
    SETTER,
    ORGANIZER,
    WORKER;

    public boolean admits(Caller caller) {
        return switch (this) {
            case ANYONE -> true;
            case SIGNED_IN -> caller instanceof User;
            case SETTER -> caller instanceof User user && user.isSetter();
            case ORGANIZER -> caller instanceof User user && user.isOrganizer();
            case WORKER -> caller instanceof Caller.Worker;
        };
    }
}
