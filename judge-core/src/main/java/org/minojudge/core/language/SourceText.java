package org.minojudge.core.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a source file clean UTF-8. Bytes of another encoding are harmless in a comment, and an error anywhere else. */
final class SourceText {
    private static final char REPLACEMENT = '\ufffd';

    private SourceText() {}

    static byte[] clean(String fileName, byte[] bytes, Recipe recipe) throws CompileFailure {
        String text = new String(bytes, UTF_8);
        if (!Arrays.equals(text.getBytes(UTF_8), bytes)) {
            String code = withoutComments(text, recipe);
            int bad = code.indexOf(REPLACEMENT);
            if (bad >= 0) {
                long line = 1 + code.chars().limit(bad).filter(c -> c == '\n').count();
                throw CompileFailure.rejected(fileName + ":" + line
                        + ": error: this line is not valid UTF-8. Save the file with the encoding UTF-8.");
            }
            // Plain ASCII, in case a first line declares the encoding that the comments had.
            text = text.replace(REPLACEMENT, '?');
        }
        return (text.startsWith("\ufeff") ? text.substring(1) : text).getBytes(UTF_8);
    }

    private static String withoutComments(String text, Recipe recipe) {
        if (recipe.comment() == null || recipe.literal() == null) {
            return text;
        }
        // Literals are matched too, so that a comment sign inside one is passed over.
        Matcher token = Pattern.compile(recipe.literal() + "|(?<comment>" + recipe.comment() + ")", Pattern.DOTALL)
                .matcher(text);
        StringBuilder code = new StringBuilder();
        while (token.find()) {
            String kept = token.group("comment") == null
                    ? token.group()
                    : token.group().replace(REPLACEMENT, ' ');
            token.appendReplacement(code, Matcher.quoteReplacement(kept));
        }
        return token.appendTail(code).toString();
    }
}
