package org.minojudge.core.compare;

import static java.nio.charset.StandardCharsets.US_ASCII;

/**
 * Reads a token of any length, byte by byte, by the package format's grammar for numbers. That grammar is narrower
 * than Java's: it has no {@code NaN}, {@code Infinity}, {@code 1d} or hexadecimal.
 */
final class DecimalReader {
    /** No double needs more significant digits than this to be rounded correctly. */
    private static final int MOST_DIGITS = 800;

    /** Beyond the reach of any run of zeros, and far from overflowing a long. */
    private static final long LARGEST_EXPONENT = 1_000_000_000_000_000L;

    private enum Part {
        START,
        WHOLE,
        FRACTION,
        EXPONENT_START,
        EXPONENT_SIGNED,
        EXPONENT,
        NO_NUMBER
    }

    private final byte[] digits = new byte[MOST_DIGITS];
    private Part part = Part.START;
    private int digitCount;
    private boolean anyDigit;
    private boolean negative;
    private boolean negativeExponent;
    private long pointPosition;
    private long exponent;

    /** The value of a whole text, or NaN when it is no number. */
    static double parse(String text) {
        DecimalReader reader = new DecimalReader();
        text.chars().forEach(reader::add);
        return reader.value();
    }

    void reset() {
        part = Part.START;
        digitCount = 0;
        anyDigit = false;
        negative = false;
        negativeExponent = false;
        pointPosition = 0;
        exponent = 0;
    }

    void add(int character) {
        boolean inSignificand = part == Part.START || part == Part.WHOLE || part == Part.FRACTION;
        boolean sign = character == '+' || character == '-';
        if (character >= '0' && character <= '9') {
            if (inSignificand) {
                addSignificandDigit(character);
            } else if (part != Part.NO_NUMBER) {
                exponent = Math.min(exponent * 10 + character - '0', LARGEST_EXPONENT);
                part = Part.EXPONENT;
            }
        } else if (sign && part == Part.START) {
            negative = character == '-';
            part = Part.WHOLE;
        } else if (sign && part == Part.EXPONENT_START) {
            negativeExponent = character == '-';
            part = Part.EXPONENT_SIGNED;
        } else if (character == '.' && (part == Part.START || part == Part.WHOLE)) {
            part = Part.FRACTION;
        } else if ((character == 'e' || character == 'E') && inSignificand) {
            part = Part.EXPONENT_START;
        } else {
            part = Part.NO_NUMBER;
        }
    }

    private void addSignificandDigit(int digit) {
        anyDigit = true;
        if (part == Part.START) {
            part = Part.WHOLE;
        }
        if (digit == '0' && digitCount == 0) {
            pointPosition -= part == Part.FRACTION ? 1 : 0;
            return;
        }
        pointPosition += part == Part.WHOLE ? 1 : 0;
        if (digitCount < MOST_DIGITS) {
            digits[digitCount++] = (byte) digit;
        } else if (digit != '0') {
            // All that matters of the dropped digits is that they break a tie upwards.
            digits[MOST_DIGITS - 1] = '1';
        }
    }

    /** The nearest double; NaN when the token is no number, or too large for a double. */
    double value() {
        if (!anyDigit || (part != Part.WHOLE && part != Part.FRACTION && part != Part.EXPONENT)) {
            return Double.NaN;
        }
        long scale = pointPosition + (negativeExponent ? -exponent : exponent);
        double size = Double.parseDouble("0." + new String(digits, 0, digitCount, US_ASCII) + "0e" + scale);
        if (Double.isInfinite(size)) {
            return Double.NaN;
        }
        return negative ? -size : size;
    }
}
