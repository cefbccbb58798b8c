package org.minojudge.web.http;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jetty.ee11.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.minojudge.core.size.DataSize;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The server's side of one request, which any thread may end, once or twice. */
final class Connection {
    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);

    private final AsyncContext async;
    private final HttpServletResponse response;
    private final BodyReader reader;
    private final EndPoint socket;
    private final Executor threads;
    private final AtomicBoolean completed = new AtomicBoolean();

    Connection(HttpServletRequest request, HttpServletResponse response, Body body) {
        this.response = response;
        async = request.startAsync();
        async.setTimeout(0);
        reader = new BodyReader(request, body);
        ServletContextRequest jetty = ServletContextRequest.getServletContextRequest(request);
        socket = jetty.getConnectionMetaData().getConnection().getEndPoint();
        threads = jetty.getComponents().getExecutor();
    }

    HttpServletResponse response() {
        return response;
    }

    boolean isOpen() {
        return socket.isOpen();
    }

    CompletableFuture<Body> readBody(DataSize limit) throws IOException {
        return reader.read(limit);
    }

    /** Runs the task on one of the server's threads, unless the server has stopped. */
    void execute(Runnable task) {
        try {
            threads.execute(task);
        } catch (RejectedExecutionException e) {
            LOG.debug("The server has stopped", e);
        }
    }

    /** Ends a response that is whole. */
    void finish() {
        if (!completed.get()) {
            reader.skipRest(this::complete);
        }
    }

    /** Cuts the connection, so that the client cannot take a part for the whole. */
    void abort() {
        if (!completed.get()) {
            socket.close();
            complete();
        }
    }

    private void complete() {
        try {
            if (!completed.getAndSet(true)) {
                async.complete();
            }
        } catch (IllegalStateException e) {
            LOG.debug("The server had ended the request already", e);
        }
    }
}
