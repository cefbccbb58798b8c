package org.minojudge.web.http;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.eclipse.jetty.http.HttpStatus;
import org.minojudge.web.db.StorageException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns a failure into what its caller can read. */
final class Errors {
    private static final Logger LOG = LoggerFactory.getLogger(Errors.class);
    static final String PROBLEM_JSON = "application/problem+json";

    private Errors() {}

    static Response answer(Request request, Throwable failure) {
        HttpError error = asRefusal(request, failure);
        Response response = wantsJson(request.head()) ? json(request, error) : page(request, error);
        for (Map.Entry<String, String> header : error.headers().entrySet()) {
            response = response.withHeader(header.getKey(), header.getValue());
        }
        return response;
    }

    private static HttpError asRefusal(Request request, Throwable failure) {
        if (failure instanceof HttpError error) {
            return error;
        }
        if ((failure instanceof CompletionException || failure instanceof ExecutionException)
                && failure.getCause() != null) {
            return asRefusal(request, failure.getCause());
        }
        if (failure instanceof StorageException) {
            LOG.error("Storage failed in {} {}", request.head().method(), request.path(), failure);
            return HttpError.of(503, "http.storage");
        }
        String reference = Secrets.random().substring(0, 8);
        LOG.error("Fault {} in {} {}", reference, request.head().method(), request.path(), failure);
        return HttpError.of(503, "http.fault", reference);
    }

    private static boolean wantsJson(Head head) {
        String accept = head.header("Accept").orElse("");
        return head.isApi() || accept.startsWith("application/json") || accept.startsWith("text/event-stream");
    }

    private static Response json(Request request, HttpError error) {
        Map<String, Object> problem = problem(error.status(), Messages.format(request.language(), error.text()));
        error.members().forEach(problem::putIfAbsent);
        Response response = Response.json(problem).withStatus(error.status()).withHeader("Content-Type", PROBLEM_JSON);
        if (error.status() != 401) {
            return response;
        }
        // A Basic challenge would open the browser's own password box over our page.
        boolean fromPage = request.header("Referer").isPresent()
                || Csrf.cookie(request.head()).isPresent();
        return response.withHeader(
                "WWW-Authenticate",
                fromPage ? "Bearer realm=\"Mino Judge\"" : "Basic realm=\"Mino Judge\", charset=\"UTF-8\"");
    }

    /** The members of RFC 9457, and the two that CLICS asks for. */
    static Map<String, Object> problem(int status, String message) {
        Map<String, Object> problem = new LinkedHashMap<>();
        problem.put("type", "about:blank");
        problem.put("title", HttpStatus.getMessage(status));
        problem.put("status", status);
        problem.put("detail", message);
        problem.put("code", status);
        problem.put("message", message);
        return problem;
    }

    private static Response page(Request request, HttpError error) {
        Head head = request.head();
        if (error.status() == 401
                && head.method().equals("GET")
                && head.header("Authorization").isEmpty()) {
            return Response.redirect("/signin?next=" + Urls.encode(request.target()));
        }
        Response page = Response.page("http/error").with("error", error).withStatus(error.status());
        return error.status() == 401 ? page.withHeader("WWW-Authenticate", "Bearer realm=\"Mino Judge\"") : page;
    }
}
