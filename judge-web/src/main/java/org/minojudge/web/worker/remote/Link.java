package org.minojudge.web.worker.remote;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.minojudge.web.db.StorageException;
import org.minojudge.web.http.Json;
import org.minojudge.web.worker.Protocol;
import tools.jackson.core.JacksonException;

/** Calls a server with a worker's token. A failure that may pass is a {@link StorageException}. */
public final class Link {
    private static final Duration CONNECTING = Duration.ofSeconds(5);
    private static final Duration ANSWERING = Duration.ofSeconds(10);
    private static final Duration TRANSFERRING = Duration.ofMinutes(15);
    private static final Set<Integer> FINAL_REFUSALS = Set.of(401, 403, 409);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECTING)
            .build();
    private final String id = UUID.randomUUID().toString();
    private final CompletableFuture<String> dismissal = new CompletableFuture<>();
    private final String server;
    private final String token;
    private volatile @Nullable Instant lastAnswer;

    public Link(URI server, String token) {
        this.server = server.toString().replaceAll("/+$", "");
        this.token = token;
    }

    /** Completes, with a sentence for the operator, when the server will have no more of this worker. */
    public CompletableFuture<String> dismissal() {
        return dismissal;
    }

    /** When a call last succeeded. */
    public Optional<Instant> lastAnswer() {
        return Optional.ofNullable(lastAnswer);
    }

    /** Gives the answer's JSON, which is empty for status 204. */
    String post(String route, Object body) {
        return post(route, body, Duration.ZERO);
    }

    String post(String route, Object body, Duration wait) {
        BodyPublisher json = BodyPublishers.ofByteArray(Json.MAPPER.writeValueAsBytes(body));
        return send(
                request(route).header("Content-Type", "application/json").POST(json),
                BodyHandlers.ofString(),
                wait.plus(ANSWERING));
    }

    /** Gives the hash under which the server has stored the file. */
    String upload(Path file) throws IOException {
        return send(request("blobs").POST(BodyPublishers.ofFile(file)), BodyHandlers.ofString(), TRANSFERRING);
    }

    void download(String hash, Path file) {
        BodyHandler<Path> replace =
                BodyHandlers.ofFile(file, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING);
        send(request("blobs/" + hash), replace, TRANSFERRING);
    }

    private HttpRequest.Builder request(String route) {
        return HttpRequest.newBuilder(URI.create(server + Protocol.PREFIX + route))
                .header("Authorization", "Bearer " + token)
                .header(Protocol.ID_HEADER, id)
                .header(Protocol.RELEASE_HEADER, Protocol.RELEASE);
    }

    /** The request's own timeout would cover only the headers. */
    private <T> T send(HttpRequest.Builder request, BodyHandler<T> body, Duration limit) {
        CompletableFuture<HttpResponse<T>> call = http.sendAsync(request.build(), body);
        try {
            HttpResponse<T> response = call.get(limit.toMillis(), TimeUnit.MILLISECONDS);
            if (response.statusCode() / 100 != 2) {
                throw refusal(response);
            }
            lastAnswer = Instant.now();
            return response.body();
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            throw new StorageException("The call to " + server + " was interrupted.", stop);
        } catch (ExecutionException | TimeoutException failure) {
            throw new StorageException(
                    server + " does not answer (" + Objects.requireNonNullElse(failure.getCause(), failure) + ").",
                    failure);
        } finally {
            call.cancel(true);
        }
    }

    private StorageException refusal(HttpResponse<?> response) {
        int status = response.statusCode();
        String sentence = status == 401
                ? server
                        + " does not know this token. It may have been revoked; an organizer can make one at /manage/workers."
                : server + " answered with status " + status + ". " + explanation(response);
        // Before the first good answer, a 404 or a redirect means a wrong address. Later, it is a proxy's hiccup.
        if (FINAL_REFUSALS.contains(status) || (lastAnswer == null && status < 500 && status != 429)) {
            dismissal.complete(sentence.strip());
        }
        return new StorageException(sentence.strip());
    }

    private static String explanation(HttpResponse<?> response) {
        try {
            return response.body() instanceof String text && text.startsWith("{")
                    ? Json.MAPPER.readTree(text).path("message").asString("")
                    : response.headers()
                            .firstValue("Location")
                            .map(moved -> "It points to " + moved + ".")
                            .orElse("");
        } catch (JacksonException notOurs) {
            return "";
        }
    }
}
