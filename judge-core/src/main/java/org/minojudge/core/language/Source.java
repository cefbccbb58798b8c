package org.minojudge.core.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.minojudge.core.size.DataSize;

/** A submission: one file, as the bytes that the contestant sent. */
public final class Source {
    public static final DataSize SIZE_LIMIT = DataSize.ofKibibytes(256);

    private final String language;
    private final byte[] bytes;

    public Source(String language, byte[] bytes) {
        this.language = language;
        this.bytes = bytes.clone();
    }

    public String language() {
        return language;
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    /** The size that golf ranks by: a line end is one byte, and a byte order mark none, whatever the editor saved. */
    public int countedBytes() {
        String text = new String(bytes, ISO_8859_1).replace("\r\n", "\n");
        return text.length() - (text.startsWith("\u00ef\u00bb\u00bf") ? 3 : 0);
    }
}
