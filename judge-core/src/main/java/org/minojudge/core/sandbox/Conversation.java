package org.minojudge.core.sandbox;

import java.io.IOException;
import java.util.stream.Stream;

/**
 * Two pipes that join two sandboxes. The judge keeps every end open, so that neither program can notice the other's
 * end before the judge has noted who ended first.
 */
public final class Conversation implements AutoCloseable {
    private final Side first;
    private final Side second;

    public Conversation() throws IOException {
        Descriptor.Pipe there = Descriptor.pipe();
        Descriptor.Pipe back = Descriptor.pipe();
        first = new Side(back.reader(), there.writer());
        second = new Side(there.reader(), back.writer());
    }

    public Side first() {
        return first;
    }

    public Side second() {
        return second;
    }

    @Override
    public void close() {
        Stream.of(first.in, first.out, second.in, second.out).forEach(Descriptor::close);
    }

    /** One program's standard input and output. */
    public static final class Side {
        final Descriptor in;
        final Descriptor out;

        private Side(Descriptor in, Descriptor out) {
            this.in = in;
            this.out = out;
        }

        /**
         * Call when this side's program has ended. The other reads the end of its input, and what it still writes is
         * dropped, so a broken pipe never crashes it. Returns once the other side has hung up too.
         */
        public void hangUp() throws IOException {
            out.close();
            byte[] dropped = new byte[1 << 14];
            int count;
            do {
                count = in.read(dropped);
            } while (count > 0);
        }
    }
}
