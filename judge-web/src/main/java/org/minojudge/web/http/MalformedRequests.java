package org.minojudge.web.http;

import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** Answers what Jetty refuses before any route sees it, such as a broken path or oversized headers. */
final class MalformedRequests implements Request.Handler {
    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        int status = response.getStatus();
        String message = status < 500 && request.getAttribute(ErrorHandler.ERROR_MESSAGE) instanceof String reason
                ? reason
                : HttpStatus.getMessage(status);
        SecurityHeaders.defaults(false).forEach(response.getHeaders()::put);
        response.getHeaders().put("Content-Type", Errors.PROBLEM_JSON);
        response.write(true, ByteBuffer.wrap(Json.MAPPER.writeValueAsBytes(Errors.problem(status, message))), callback);
        return true;
    }
}
