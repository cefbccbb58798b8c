package org.minojudge.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.minojudge.core.size.DataSize;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An open stream of server-sent events or JSON lines. Any thread may send, and none ever waits for the client: what
 * the connection cannot take is queued, and a client that falls too far behind is dropped. Browsers then connect
 * again, so a stream should begin with the present state.
 */
public final class EventStream implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EventStream.class);
    private static final DataSize MAX_BACKLOG = DataSize.ofMebibytes(1);

    enum Format {
        EVENTS,
        LINES
    }

    private record Pending(Iterator<byte[]> pieces, int size) {}

    private final Format format;
    private final Connection connection;
    private final ServletOutputStream out;
    private final Deque<Pending> queue = new ArrayDeque<>();
    private final List<Runnable> closeActions = new ArrayList<>();
    private long backlog;
    private boolean started;
    private boolean unflushed = true;
    private boolean closing;
    private boolean closed;

    EventStream(Format format, Connection connection) throws IOException {
        this.format = format;
        this.connection = connection;
        out = connection.response().getOutputStream();
    }

    /** Sends a value as JSON: one line, or one event with no name. */
    public void send(Object value) {
        enqueue(encode("", value));
    }

    /** Sends a named event whose data is the value as JSON. A stream of lines leaves the name out. */
    public void send(String event, Object value) {
        enqueue(encode("event: " + event.replaceAll("\\R", " ") + "\n", value));
    }

    /** Sends a long history, taking each value only when the client is ready for it. Later sends wait behind it. */
    public void sendAll(Iterator<?> values) {
        Iterator<byte[]> pieces = new Iterator<>() {
            @Override
            public boolean hasNext() {
                return values.hasNext();
            }

            @Override
            public byte[] next() {
                return encode("", values.next());
            }
        };
        enqueue(new Pending(pieces, 0));
    }

    /** Runs the action once, on a server thread, when the stream ends for any reason; at once if it has ended. */
    public void onClose(Runnable action) {
        synchronized (this) {
            if (!closed) {
                closeActions.add(action);
                return;
            }
        }
        action.run();
    }

    public synchronized boolean isOpen() {
        return !closing;
    }

    /** Ends the stream after what is queued. */
    @Override
    public synchronized void close() {
        closing = true;
        drain();
    }

    void start() {
        out.setWriteListener(new WriteListener() {
            @Override
            public void onWritePossible() {
                synchronized (EventStream.this) {
                    started = true;
                    drain();
                }
            }

            @Override
            public void onError(Throwable failure) {
                drop();
            }
        });
    }

    /** Keeps proxies from giving up, and finds out about a client that has gone. */
    void heartbeat() {
        enqueue((format == Format.EVENTS ? ":\n\n" : "\n").getBytes(UTF_8));
    }

    private byte[] encode(String fields, Object value) {
        String json = Json.MAPPER.writeValueAsString(value);
        return (format == Format.EVENTS ? fields + "data: " + json + "\n\n" : json + "\n").getBytes(UTF_8);
    }

    private void enqueue(byte[] bytes) {
        enqueue(new Pending(List.of(bytes).iterator(), bytes.length));
    }

    private synchronized void enqueue(Pending pending) {
        if (closing) {
            return;
        }
        if (backlog > MAX_BACKLOG.bytes()) {
            drop();
            return;
        }
        backlog += pending.size();
        queue.add(pending);
        drain();
    }

    private void drain() {
        try {
            while (started && !closed && out.isReady()) {
                Pending next = queue.peek();
                if (next != null && next.pieces().hasNext()) {
                    out.write(next.pieces().next());
                    unflushed = true;
                } else if (next != null) {
                    backlog -= queue.remove().size();
                } else if (unflushed) {
                    unflushed = false;
                    out.flush();
                } else {
                    if (closing) {
                        end(connection::finish);
                    }
                    return;
                }
            }
        } catch (IOException clientHasGone) {
            drop();
        } catch (RuntimeException e) {
            LOG.error("A stream failed", e);
            drop();
        }
    }

    synchronized void drop() {
        end(connection::abort);
    }

    private void end(Runnable ending) {
        if (closed) {
            return;
        }
        closing = true;
        closed = true;
        queue.clear();
        // The actions take their owners' locks, which a sender may hold while it waits for this one.
        closeActions.forEach(connection::execute);
        ending.run();
    }
}
