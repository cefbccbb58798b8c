package org.minojudge.web.http;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.io.InputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes a body as fast as the client takes it, so that a slow reader holds no thread. */
final class Transfer implements WriteListener {
    private static final Logger LOG = LoggerFactory.getLogger(Transfer.class);
    private static final int PIECE = 32 * 1024;

    private final InputStream content;
    private final AsyncContext async;
    private final ServletOutputStream out;
    private final Runnable disconnect;

    Transfer(InputStream content, AsyncContext async, ServletOutputStream out, Runnable disconnect) {
        this.content = content;
        this.async = async;
        this.out = out;
        this.disconnect = disconnect;
    }

    @Override
    public void onWritePossible() throws IOException {
        while (out.isReady()) {
            byte[] piece;
            try {
                piece = content.readNBytes(PIECE);
            } catch (IOException | RuntimeException e) {
                LOG.error("A download failed", e);
                onError(e);
                return;
            }
            if (piece.length == 0) {
                finish();
                return;
            }
            out.write(piece);
        }
    }

    @Override
    public void onError(Throwable failure) {
        // A clean end would pass half a file off as the whole.
        disconnect.run();
        finish();
    }

    private void finish() {
        try (content) {
            async.complete();
        } catch (IOException | IllegalStateException e) {
            LOG.debug("Could not end a response", e);
        }
    }
}
