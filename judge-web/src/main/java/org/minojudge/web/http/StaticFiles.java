package org.minojudge.web.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.MimeTypes;
import org.jspecify.annotations.Nullable;

/** Serves the site's own files and its webjars from the class path, each compressed once. */
final class StaticFiles {
    private static final Pattern FILE_NAME = Pattern.compile("(?!.*\\.\\.)[\\w./-]+\\.\\w+");
    private static final String STYLE_SHEET = "static/site.css";
    private static final Pattern IMPORT = Pattern.compile("@import \"(.+)\";");

    /** Holds only files that exist, so the class path bounds it. */
    private final Cache<String, @Nullable Response> files =
            Caffeine.newBuilder().build();

    void register(Routes routes) {
        routes.get("/static/{file*}", Access.ANYONE, Rate.FILES, request -> serve("static/" + request.path("file")));
        routes.get("/favicon.ico", Access.ANYONE, Rate.FILES, request -> serve("static/logo.svg"));
        // A webjar's path holds its version, so its content never changes.
        routes.get(
                "/webjars/{file*}",
                Access.ANYONE,
                Rate.FILES,
                request -> serve("META-INF/resources/webjars/" + request.path("file"))
                        .withHeader("Cache-Control", "public, max-age=31536000, immutable"));
    }

    private Response serve(String resource) {
        Response file = FILE_NAME.matcher(resource).matches() ? files.get(resource, StaticFiles::load) : null;
        if (file == null) {
            throw HttpError.notFound();
        }
        return file;
    }

    private static @Nullable Response load(String resource) {
        String type = MimeTypes.DEFAULTS.getMimeByExtension(resource);
        if (type == null || StaticFiles.class.getResource("/" + resource) == null) {
            return null;
        }
        byte[] bytes = resource.equals(STYLE_SHEET) ? joinedStyleSheet() : read(resource);
        return Response.of(
                        type.startsWith("text/") ? type + "; charset=utf-8" : type,
                        new Payload.Bytes(bytes, Reply.gzip(bytes)))
                .withVersion(Secrets.hash(new String(bytes, ISO_8859_1)).substring(0, 20));
    }

    /** No page is drawn before its styles have come, so they come in one response. */
    private static byte[] joinedStyleSheet() {
        return IMPORT.matcher(new String(read(STYLE_SHEET), UTF_8))
                .replaceAll(line -> Matcher.quoteReplacement(new String(read("static/" + line.group(1)), UTF_8)))
                .getBytes(UTF_8);
    }

    private static byte[] read(String resource) {
        try (InputStream in = StaticFiles.class.getResourceAsStream("/" + resource)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
