package org.minojudge.web.account;

import java.time.Instant;
import org.minojudge.web.http.Role;
import org.minojudge.web.http.User;

/** An account as it is stored, without its password. */
public record Account(
        long id,
        String username,
        String displayName,
        String organization,
        Role role,
        boolean disabled,
        Instant createdAt) {
    public User user() {
        return new User(id, username, displayName, role);
    }
}
