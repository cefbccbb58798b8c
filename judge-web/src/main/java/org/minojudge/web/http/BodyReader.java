package org.minojudge.web.http;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.minojudge.core.size.DataSize;

/** Takes in a body as it arrives, so that a slow sender holds no thread. */
final class BodyReader implements ReadListener {
    private final ServletInputStream in;
    private final Body body;
    private final DataSize limit;
    private final CompletableFuture<Body> result = new CompletableFuture<>();

    private BodyReader(ServletInputStream in, Body body, DataSize limit) {
        this.in = in;
        this.body = body;
        this.limit = limit;
    }

    static CompletableFuture<Body> read(ServletInputStream in, Body body, DataSize limit) {
        BodyReader reader = new BodyReader(in, body, limit);
        in.setReadListener(reader);
        return reader.result;
    }

    @Override
    public void onDataAvailable() throws IOException {
        byte[] buffer = new byte[16 * 1024];
        while (!result.isDone() && in.isReady()) {
            int count = in.read(buffer);
            if (count < 0) {
                return;
            }
            if (body.size().bytes() + count > limit.bytes()) {
                result.completeExceptionally(HttpError.of(413, "http.too-large", limit));
                return;
            }
            try {
                body.append(buffer, count);
            } catch (IOException diskFault) {
                result.completeExceptionally(diskFault);
            }
        }
    }

    @Override
    public void onAllDataRead() throws IOException {
        body.finish();
        result.complete(body);
    }

    @Override
    public void onError(Throwable failure) {
        result.completeExceptionally(HttpError.of(408, "http.body-cut-short"));
    }
}
