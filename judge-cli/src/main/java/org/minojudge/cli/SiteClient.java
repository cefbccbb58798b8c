package org.minojudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A contestant's calls to a site. A failure is an exception with a sentence that names the cause. */
final class SiteClient {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    /** A submission outlives a restart of the server, so its verdict is asked for this many times. */
    private static final int TRIES = 15;

    private static final Duration PAUSE = Duration.ofSeconds(2);

    private final String root;
    private final String token;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build();

    SiteClient(URI server, String token) {
        if (server.getHost() == null || !String.valueOf(server.getScheme()).matches("(?i)https?")) {
            throw new IllegalArgumentException("--server takes an address such as http://localhost:8080.");
        }
        this.root = server.toString().replaceFirst("/$", "");
        this.token = token;
    }

    String url(String path) {
        return root + path;
    }

    /** Posts the editor's form of a problem's page, which takes a file byte for byte. Returns the submission's path. */
    String submit(String page, byte[] source, Path file, @Nullable String language)
            throws IOException, InterruptedException {
        // The server goes by the extension when there is one, so it gets none when the language is given.
        String extension = String.valueOf(file.getFileName()).replaceFirst(".*\\.", "");
        String name = language == null && extension.matches("[\\w+]+") ? "source." + extension : "source";
        String boundary = UUID.randomUUID().toString();
        String head = String.join(
                "\r\n",
                "--" + boundary,
                "Content-Disposition: form-data; name=\"language\"",
                "",
                Objects.requireNonNullElse(language, ""),
                "--" + boundary,
                "Content-Disposition: form-data; name=\"file\"; filename=\"" + name + "\"",
                "",
                "");
        HttpRequest request = request(page + "/submit")
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .POST(BodyPublishers.concat(
                        BodyPublishers.ofString(head, UTF_8),
                        BodyPublishers.ofByteArray(source),
                        BodyPublishers.ofString("\r\n--" + boundary + "--\r\n")))
                .build();
        String path = call(request, "There is no problem at " + url(page) + ".")
                .path("url")
                .asString("");
        if (!path.matches("/submissions/\\d+")) {
            throw notAJudge();
        }
        return path;
    }

    /** The judgement so far, or the whole one as soon as it is done. */
    JsonNode judgement(String submission, Duration wait) throws IOException, InterruptedException {
        HttpRequest request =
                request("/api" + submission + "?wait=" + wait.toSeconds()).build();
        for (int tries = 1; ; tries++) {
            try {
                return call(request, "The submission is stored, but its result is not shown.");
            } catch (IOException outage) {
                if (tries == TRIES) {
                    throw new IOException(outage.getMessage() + " The verdict will be at " + url(submission), outage);
                }
                Thread.sleep(PAUSE.toMillis());
            }
        }
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url(path)))
                .timeout(TIMEOUT)
                .header("Authorization", "Bearer " + token)
                .header("Accept", "application/json");
    }

    /** Throws an {@link IOException} for what may pass, and an unchecked one for a refusal. */
    private JsonNode call(HttpRequest request, String ifNotFound) throws IOException, InterruptedException {
        HttpResponse<byte[]> response;
        try {
            response = http.send(request, HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException failure) {
            String why = Objects.requireNonNullElse(failure.getMessage(), "no connection");
            throw new IOException("The server at " + root + " cannot be reached: " + why + ".", failure);
        }
        int status = response.statusCode();
        if (status >= 500) {
            throw new IOException("The server at " + root + " cannot serve now (status " + status + ").");
        }
        JsonNode body = parse(response.body());
        if (status / 100 == 2) {
            return body;
        }
        throw new IllegalArgumentException(
                switch (status) {
                    case 401 -> "The server does not know the token in JUDGE_TOKEN.";
                    case 404 -> ifNotFound;
                    default ->
                        JudgementText.printable(
                                body.path("message").asString("The server answered with status " + status + "."));
                });
    }

    private JsonNode parse(byte[] body) {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException notJson) {
            throw notAJudge();
        }
    }

    private IllegalArgumentException notAJudge() {
        return new IllegalArgumentException("What answers at " + root + " is not a Mino Judge site.");
    }
}
