package org.minojudge.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.regex.Pattern;

/** Builds and checks this site's own addresses. */
public final class Urls {
    /** Browsers read a backslash as a slash and drop tabs, so {@code /\host} would leave the site. */
    private static final Pattern LOCAL = Pattern.compile("/(?!/)[!-~&&[^\\\\]]{0,2000}");

    private Urls() {}

    /** Makes text safe as one path segment or query value. */
    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("*", "%2A");
    }

    /** The address if it is a path on this site, otherwise the home page. */
    public static String localOrHome(String address) {
        return LOCAL.matcher(address).matches() ? address : "/";
    }
}
