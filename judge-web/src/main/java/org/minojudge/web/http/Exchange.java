package org.minojudge.web.http;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One request on its way: routed, admitted, its body read, handled, and handed to a {@link Reply}. */
final class Exchange {
    private static final Logger LOG = LoggerFactory.getLogger(Exchange.class);

    private final Request request;
    private final Connection connection;
    private final Reply reply;

    Exchange(Request request, Connection connection, Reply reply) {
        this.request = request;
        this.connection = connection;
        this.reply = reply;
    }

    void begin(Router router, Admission admission) {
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
                    ? write()
                    : request.route().handler().handle(request);
        });
    }

    private Response write() throws IOException {
        Route route = request.route();
        boolean needsToken = Csrf.needsField(request);
        return Response.deferred(connection.readBody(route.bodyLimit()), () -> {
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
                connection.abort();
            }
        }
    }

    private void send(Response response) throws Exception {
        request.body().discard();
        if (connection.isOpen()) {
            reply.send(response);
        } else {
            connection.abort();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback deals with both outcomes.
    private void await(Payload.Deferred deferred) {
        // Whoever completes the signal, a judging slot perhaps, must not be made to write the answer.
        deferred.signal()
                .whenCompleteAsync(
                        (result, failure) -> answer(
                                () -> failure == null ? deferred.answer().call() : Errors.answer(request, failure)),
                        connection::execute);
    }
}
