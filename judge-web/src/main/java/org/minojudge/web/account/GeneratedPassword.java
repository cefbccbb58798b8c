package org.minojudge.web.account;

/** A random password, with its hash. */
public record GeneratedPassword(String password, String hash) {}
