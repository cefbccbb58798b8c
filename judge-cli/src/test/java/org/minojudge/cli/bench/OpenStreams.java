package org.minojudge.cli.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Many open scoreboard streams, read by one thread, so that their reader takes little from the server's processors. */
final class OpenStreams implements AutoCloseable {
    private static final String UPDATE = "event: board\n";
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Selector selector = Selector.open();
    private final List<Reader> readers = new ArrayList<>();
    private final ByteBuffer buffer = ByteBuffer.allocate(64 * 1024);
    private final Thread thread = new Thread(this::readAll, "streams");
    private final Consumer<String> errors;
    private volatile boolean closed;

    OpenStreams(Consumer<String> errors) throws IOException {
        this.errors = errors;
        thread.setDaemon(true);
        thread.start();
    }

    /** HTTP/1.0, so that no chunk's header falls inside an event's name. */
    void open(URI url) throws IOException {
        SocketChannel channel = SocketChannel.open(new InetSocketAddress(url.getHost(), url.getPort()));
        channel.write(ISO_8859_1.encode("GET " + url.getRawPath() + "?" + url.getRawQuery() + " HTTP/1.0\r\nHost: "
                + url.getAuthority() + "\r\nAccept: text/event-stream\r\n\r\n"));
        Reader reader = new Reader(channel);
        readers.add(reader);
        channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, reader);
        selector.wakeup();
    }

    /** Waits until each stream has had a board since then, and gives how long each took. */
    Latencies awaitBoards(long sinceNanos) throws InterruptedException {
        Latencies latencies = new Latencies();
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (Reader reader : readers) {
            while (reader.lastBoard - sinceNanos <= 0 && System.nanoTime() < deadline) {
                Thread.sleep(10);
            }
            if (reader.lastBoard - sinceNanos > 0) {
                latencies.add(sinceNanos, reader.lastBoard);
            } else {
                errors.accept("a stream missed a board");
            }
        }
        return latencies;
    }

    int fewestBoards() {
        return readers.stream().mapToInt(reader -> reader.boards).min().orElse(0);
    }

    private void readAll() {
        try {
            while (!closed) {
                selector.select(key -> ((Reader) key.attachment()).read(key));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private final class Reader {
        private final SocketChannel channel;
        private String tail = "";
        private volatile int boards;
        private volatile long lastBoard = System.nanoTime() - Duration.ofDays(1).toNanos();

        Reader(SocketChannel channel) {
            this.channel = channel;
        }

        void read(SelectionKey key) {
            try {
                if (channel.read(buffer.clear()) < 0) {
                    throw new IOException("it ended");
                }
                String text = tail + new String(buffer.array(), 0, buffer.position(), ISO_8859_1);
                int count = boards;
                for (int at = text.indexOf(UPDATE); at >= 0; at = text.indexOf(UPDATE, at + 1)) {
                    count++;
                    lastBoard = System.nanoTime();
                }
                boards = count;
                tail = text.substring(Math.max(0, text.length() - UPDATE.length() + 1));
            } catch (IOException broken) {
                errors.accept("a stream broke: " + broken.getMessage());
                key.cancel();
            }
        }
    }

    @Override
    public void close() throws IOException {
        closed = true;
        selector.wakeup();
        try {
            thread.join();
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
        selector.close();
        for (Reader reader : readers) {
            reader.channel.close();
        }
    }
}
