package org.minojudge.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The messages between the judge and its JVMs: a length, then a list of byte strings. Written without lambdas or
 * string concatenation, whose first use would slow every start of a JVM.
 */
public final class Wire {
    private Wire() {}

    static InputStream fromJudge() throws IOException {
        return new FileInputStream("/proc/self/fd/3");
    }

    static OutputStream toJudge() throws IOException {
        return new FileOutputStream("/proc/self/fd/4");
    }

    public static byte[] encode(List<byte[]> parts) {
        int length = 0;
        for (byte[] part : parts) {
            length += Integer.BYTES + part.length;
        }
        ByteBuffer message = ByteBuffer.allocate(Integer.BYTES + length).putInt(length);
        for (byte[] part : parts) {
            message.putInt(part.length).put(part);
        }
        return message.array();
    }

    /** The size of a whole message, from its first four bytes. */
    public static int size(byte[] start) {
        return Integer.BYTES + ByteBuffer.wrap(start).getInt();
    }

    /** Reads one message; at the end of the stream, an empty list. */
    public static List<byte[]> read(InputStream in) throws IOException {
        List<byte[]> parts = new ArrayList<>();
        byte[] header = new byte[Integer.BYTES];
        if (in.readNBytes(header, 0, header.length) < header.length) {
            return parts;
        }
        byte[] body = new byte[size(header) - header.length];
        if (in.readNBytes(body, 0, body.length) < body.length) {
            return parts;
        }
        for (ByteBuffer rest = ByteBuffer.wrap(body); rest.hasRemaining(); ) {
            int length = rest.remaining() < Integer.BYTES ? -1 : rest.getInt();
            if (length < 0 || length > rest.remaining()) {
                throw new IOException("A part of a message is longer than the message.");
            }
            byte[] part = new byte[length];
            rest.get(part);
            parts.add(part);
        }
        return parts;
    }

    public static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    public static String text(byte[] part) {
        return new String(part, UTF_8);
    }

    static String[] texts(List<byte[]> parts) {
        String[] texts = new String[parts.size()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = text(parts.get(i));
        }
        return texts;
    }
}
