package org.minojudge.web.http;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.size.DataSize;
import org.minojudge.web.db.StorageException;

/** Takes in a request's body as it arrives, so that a slow sender holds no thread. */
final class BodyReader implements ReadListener {
    private static final DataSize MAX_SKIPPED = DataSize.ofMebibytes(64);

    private final HttpServletRequest request;
    private final Body body;
    private final CompletableFuture<Body> result = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile @Nullable DataSize limit;
    private long skipped;

    BodyReader(HttpServletRequest request, Body body) {
        this.request = request;
        this.body = body;
    }

    CompletableFuture<Body> read(DataSize atMost) throws IOException {
        if (request.getContentLengthLong() > atMost.bytes()) {
            throw HttpError.of(413, "http.too-large", atMost);
        }
        limit = atMost;
        request.getInputStream().setReadListener(this);
        return result;
    }

    /**
     * Throws away, within reason, what a refused client is still sending, and then runs the action. Closing on unread
     * data resets the connection, and the client would never read why it was refused.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The action deals with its own failures.
    void skipRest(Runnable then) {
        if (limit == null) {
            boolean isSending = request.getHeader("Expect") == null
                    && (request.getContentLengthLong() > 0 || request.getHeader("Transfer-Encoding") != null);
            limit = DataSize.ZERO;
            result.cancel(false);
            try {
                if (isSending) {
                    request.getInputStream().setReadListener(this);
                } else {
                    ended.complete(true);
                }
            } catch (IOException e) {
                onError(e);
            }
        }
        ended.thenRun(then);
    }

    @Override
    public void onDataAvailable() throws IOException {
        ServletInputStream in = request.getInputStream();
        byte[] buffer = new byte[16 * 1024];
        while (!ended.isDone() && in.isReady()) {
            int count = in.read(buffer);
            if (count < 0) {
                return;
            }
            if (!result.isDone()) {
                keep(buffer, count, requireNonNull(limit));
                continue;
            }
            skipped += count;
            if (skipped > MAX_SKIPPED.bytes()) {
                ended.complete(true);
            }
        }
    }

    private void keep(byte[] buffer, int count, DataSize atMost) {
        if (body.size().bytes() + count > atMost.bytes()) {
            result.completeExceptionally(HttpError.of(413, "http.too-large", atMost));
            return;
        }
        try {
            body.append(buffer, count);
        } catch (IOException diskFault) {
            result.completeExceptionally(new StorageException("An upload cannot be kept: " + diskFault, diskFault));
        }
    }

    @Override
    public void onAllDataRead() throws IOException {
        body.finish();
        ended.complete(true);
        result.complete(body);
    }

    @Override
    public void onError(Throwable failure) {
        ended.complete(true);
        result.completeExceptionally(HttpError.of(408, "http.body-cut-short"));
    }
}
