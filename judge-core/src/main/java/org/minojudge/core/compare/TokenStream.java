package org.minojudge.core.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/** A cursor over tokens and whitespace. Of the current token it keeps only the start and the value as a number. */
final class TokenStream {
    static final int END = -1;

    private static final int QUOTED_BYTES = 60;

    private final InputStream source;
    private final boolean readNumbers;
    private final byte[] buffer = new byte[1 << 15];
    private final byte[] start = new byte[QUOTED_BYTES];
    private final DecimalReader decimal = new DecimalReader();
    private int position;
    private int limit;
    private long line = 1;
    private long length;

    TokenStream(InputStream source, boolean readNumbers) {
        this.source = source;
        this.readNumbers = readNumbers;
    }

    static boolean isSpace(int character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }

    int peek() throws IOException {
        if (position == limit) {
            position = 0;
            limit = source.readNBytes(buffer, 0, buffer.length);
            if (limit == 0) {
                return END;
            }
        }
        return buffer[position] & 0xff;
    }

    /** Takes one byte of whitespace; {@link #END} when none is next. */
    int nextSpace() throws IOException {
        int character = peek();
        if (!isSpace(character)) {
            return END;
        }
        position++;
        line += character == '\n' ? 1 : 0;
        return character;
    }

    void skipSpace() throws IOException {
        while (isSpace(peek())) {
            nextSpace();
        }
    }

    void beginToken() {
        length = 0;
        decimal.reset();
    }

    /** Takes one byte of the current token; {@link #END} when it has ended. */
    int nextInToken() throws IOException {
        int character = peek();
        if (character == END || isSpace(character)) {
            return END;
        }
        position++;
        if (length < QUOTED_BYTES) {
            start[(int) length] = (byte) character;
        }
        length++;
        if (readNumbers) {
            decimal.add(character);
        }
        return character;
    }

    void finishToken() throws IOException {
        int character = nextInToken();
        while (character != END) {
            character = nextInToken();
        }
    }

    long line() {
        return line;
    }

    long tokenLength() {
        return length;
    }

    /** NaN when the token is no number. */
    double number() {
        return decimal.value();
    }

    /** The token in quotes, with the characters that cannot be seen spelled out. */
    String quoted() {
        StringBuilder text = new StringBuilder("\"");
        new String(start, 0, (int) Math.min(length, QUOTED_BYTES), UTF_8)
                .codePoints()
                .forEach(character -> {
                    if (Character.isISOControl(character)
                            || Character.isSpaceChar(character)
                            || Character.getType(character) == Character.FORMAT) {
                        text.append(String.format(Locale.ROOT, "<U+%04X>", character));
                    } else {
                        text.appendCodePoint(character);
                    }
                });
        return text + (length > QUOTED_BYTES ? "...\" (" + length + " bytes)" : "\"");
    }
}
