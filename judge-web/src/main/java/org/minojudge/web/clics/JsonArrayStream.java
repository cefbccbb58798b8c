package org.minojudge.web.clics;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Iterator;
import org.minojudge.web.http.Json;

/** A JSON array whose elements are made only as it is read. */
final class JsonArrayStream extends InputStream {
    private final Iterator<?> elements;
    private ByteArrayInputStream piece = piece("[");
    private String separator = "";
    private boolean ended;

    JsonArrayStream(Iterator<?> elements) {
        this.elements = elements;
    }

    @Override
    public int read() {
        return current().read();
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        return length == 0 ? 0 : current().read(into, offset, length);
    }

    private ByteArrayInputStream current() {
        if (piece.available() == 0 && !ended) {
            ended = !elements.hasNext();
            piece = piece(ended ? "]" : separator + Json.MAPPER.writeValueAsString(elements.next()));
            separator = ",";
        }
        return piece;
    }

    private static ByteArrayInputStream piece(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}
