package org.minojudge.web.http;

/** What a request offers as proof of who sent it. None of these prints its secret. */
public sealed interface Credentials {
    /** The session cookie. */
    record Session(String secret) implements Credentials {
        @Override
        public String toString() {
            return "a session";
        }
    }

    record Bearer(String token) implements Credentials {
        @Override
        public String toString() {
            return "a token";
        }
    }

    record Basic(String username, String password) implements Credentials {
        @Override
        public String toString() {
            return "a password";
        }
    }
}
