package org.minojudge.web.http;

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
    private final Connection connection;
    private final ServletOutputStream out;
    private boolean over;

    private Transfer(InputStream content, Connection connection) throws IOException {
        this.content = content;
        this.connection = connection;
        out = connection.response().getOutputStream();
    }

    static void start(InputStream content, Connection connection) throws IOException {
        Transfer transfer = new Transfer(content, connection);
        transfer.out.setWriteListener(transfer);
    }

    @Override
    public void onWritePossible() throws IOException {
        while (!over && out.isReady()) {
            byte[] piece;
            try {
                piece = content.readNBytes(PIECE);
            } catch (IOException | RuntimeException e) {
                LOG.error("A download failed", e);
                onError(e);
                return;
            }
            if (piece.length == 0) {
                end(connection::finish);
            } else {
                out.write(piece);
            }
        }
    }

    @Override
    public void onError(Throwable failure) {
        end(connection::abort);
    }

    private void end(Runnable ending) {
        over = true;
        try (content) {
            ending.run();
        } catch (IOException e) {
            LOG.debug("Could not close a download", e);
        }
    }
}
