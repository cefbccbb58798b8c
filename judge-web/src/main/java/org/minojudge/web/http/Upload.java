package org.minojudge.web.http;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.io.Content;
import org.minojudge.core.size.DataSize;

/** A file of a multipart form. It is deleted when the response is ready. */
public final class Upload {
    private final MultiPart.Part part;

    Upload(MultiPart.Part part) {
        this.part = part;
    }

    /** What the sender called it, which is no safe path. */
    public String name() {
        return part.getFileName();
    }

    public DataSize size() {
        return new DataSize(part.getLength());
    }

    public InputStream open() {
        return Content.Source.asInputStream(part.createContentSource());
    }

    public byte[] bytes() throws IOException {
        try (InputStream in = open()) {
            return in.readAllBytes();
        }
    }

    public void moveTo(Path file) throws IOException {
        part.writeTo(file);
    }
}
