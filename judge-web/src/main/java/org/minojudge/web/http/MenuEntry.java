package org.minojudge.web.http;

/** A link in a menu. */
public record MenuEntry(Menu place, int order, String labelKey, String href, Access access) {}
