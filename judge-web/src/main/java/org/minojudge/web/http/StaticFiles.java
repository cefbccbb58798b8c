package org.minojudge.web.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.MimeTypes;
import org.jspecify.annotations.Nullable;

/** Serves the site's own files and its webjars from the class path, each compressed once. */
final class StaticFiles {
    private static final Pattern FILE_NAME = Pattern.compile("(?!.*\\.\\.)[\\w./-]+\\.\\w+");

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
        if (type == null) {
            return null;
        }
        try (InputStream in = StaticFiles.class.getResourceAsStream("/" + resource)) {
            if (in == null) {
                return null;
            }
            byte[] bytes = in.readAllBytes();
            return Response.of(
                            type.startsWith("text/") ? type + "; charset=utf-8" : type,
                            new Payload.Bytes(bytes, Reply.gzip(bytes)))
                    .withVersion(Secrets.hash(new String(bytes, ISO_8859_1)).substring(0, 20));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
