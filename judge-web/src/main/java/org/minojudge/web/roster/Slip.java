package org.minojudge.web.roster;

/** What a person is handed to sign in with. The password is stored nowhere. */
public record Slip(String name, String team, String studentNumber, String username, String password) {
    @Override
    public String toString() {
        return username;
    }
}
