package org.minojudge.web.account;

import org.minojudge.web.http.Role;

/**
 * What an account is made from. The constructor tidies the texts, and throws an {@link HttpError} that names a field
 * which breaks the rules, so a roster can be checked row by row before anything is stored.
 *
 * @param displayName the username when blank
 */
public record NewAccount(String username, String displayName, String organization, Role role) {
    public NewAccount {
        username = Names.username(username);
        displayName = Names.displayName(displayName, username);
        organization = Names.line("organization", organization);
    }

    public static NewAccount contestant(String username) {
        return new NewAccount(username, "", "", Role.CONTESTANT);
    }
}
