package org.minojudge.web.http;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.RejectedExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One request on its way: routed, admitted, its body read, handled, and handed to a {@link Reply}. */
final class Exchange {
    private static final Logger LOG = LoggerFactory.getLogger(Exchange.class);

    private final Request request;
    private final AsyncContext async;
    private final Reply reply;

    Exchange(Request request, AsyncContext async, Reply reply) {
        this.request = request;
        this.async = async;
        this.reply = reply;
    }

    void begin(Router router, Admission admission, HttpServletRequest raw) {
        answer(() -> {
            try {
                request.routed(router.find(request.head().method(), request.path()));
            } catch (HttpError noRoute) {
                admission.admitStray(request);
                throw noRoute;
            }
            Optional<Response> intercepted = admission.admit(request);
            if (intercepted.isPresent()) {
                return intercepted.get();
            }
            return request.route().isWrite()
                    ? write(raw)
                    : request.route().handler().handle(request);
        });
    }

    private Response write(HttpServletRequest raw) throws IOException {
        Route route = request.route();
        boolean needsToken = Csrf.needsField(request);
        if (raw.getContentLengthLong() > route.bodyLimit().bytes()) {
            throw HttpError.of(413, "http.too-large", route.bodyLimit());
        }
        return Response.deferred(BodyReader.read(raw.getInputStream(), request.body(), route.bodyLimit()), () -> {
            if (needsToken) {
                Csrf.verifyField(request);
            }
            return route.handler().handle(request);
        });
    }

    private void answer(Callable<Response> step) {
        try {
            Response response = step.call();
            if (response.payload() instanceof Payload.Deferred deferred) {
                await(deferred);
            } else {
                send(response);
            }
        } catch (Exception | Error failure) {
            try {
                send(Errors.answer(request, failure));
            } catch (Exception | Error again) {
                LOG.error("Could not answer {}", request.path(), again);
                reply.abort();
            }
        }
    }

    private void send(Response response) throws Exception {
        request.body().discard();
        reply.send(response);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback deals with both outcomes.
    private void await(Payload.Deferred deferred) {
        deferred.signal().whenComplete((result, failure) -> {
            try {
                // Whoever completed the signal, a judging slot perhaps, must not be made to write the answer.
                async.start(() ->
                        answer(() -> failure == null ? deferred.answer().call() : Errors.answer(request, failure)));
            } catch (IllegalStateException | RejectedExecutionException requestIsOver) {
                request.body().discard();
            }
        });
    }
}
