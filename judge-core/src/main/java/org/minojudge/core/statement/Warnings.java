package org.minojudge.core.statement;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a setter should hear about a statement: each thing once, and not without end. */
final class Warnings {
    private static final int MOST = 50;
    private static final int LONGEST = 300;

    private final Set<String> messages = new LinkedHashSet<>();

    void add(String message) {
        if (messages.size() >= MOST) {
            messages.add("Further warnings are left out.");
        } else {
            messages.add(message.length() > LONGEST ? message.substring(0, LONGEST) + "…" : message);
        }
    }

    List<String> toList() {
        return List.copyOf(messages);
    }
}
