package org.minojudge.core.statement;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Brings KaTeX's MathML 3 down to MathML Core, which is all that Chromium draws, and to what the page's policy allows. */
final class MathmlCore {
    private static final Pattern ATTRIBUTE = Pattern.compile(
            "display|displaystyle|scriptlevel|mathvariant|mathcolor"
                    + "|mathbackground|mathsize|stretchy|fence|separator|form|lspace|rspace|minsize|maxsize|accent|accentunder"
                    + "|largeop|movablelimits|linethickness|width|height|depth|voffset|columnalign|notation|encoding|linebreak");

    /** Letters that Unicode had before it added the mathematical alphabets, which therefore leave gaps for them. */
    private static final Map<String, String> OLDER_LETTERS = Map.of(
            "DOUBLE-STRUCK",
            "CℂHℍNℕPℙQℚRℝZℤ",
            "SCRIPT",
            "BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ",
            "FRAKTUR",
            "CℭHℌIℑRℜZℨ",
            "ITALIC",
            "hℎ");

    private static final List<String> DIGITS =
            List.of("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE");

    private MathmlCore() {}

    static Element from(String katexOutput) {
        Element math = Jsoup.parseBodyFragment(katexOutput).expectFirst("math");
        math.select("mglyph").remove();
        math.select("mo:has(*)").forEach(MathmlCore::flatten);
        math.select("mtable[columnalign]").forEach(MathmlCore::alignCells);
        for (Element element : math.getAllElements()) {
            element.attributes().asList().stream()
                    .filter(attribute -> !ATTRIBUTE.matcher(attribute.getKey()).matches())
                    .forEach(attribute -> element.removeAttr(attribute.getKey()));
            if (element.hasAttr("mathvariant") && !element.attr("mathvariant").equals("normal")) {
                applyVariant(element);
            }
        }
        return math.clone();
    }

    private static void flatten(Element operator) {
        if (operator.selectFirst("msub, msup, msubsup, mfrac, mover, munder, mtable") == null) {
            operator.text(operator.wholeText());
        }
    }

    private static void alignCells(Element table) {
        String[] columns = table.attr("columnalign").strip().split(" +", -1);
        for (Element row : table.children()) {
            int column = 0;
            for (Element cell : row.children()) {
                cell.attr("columnalign", columns[Math.min(column++, columns.length - 1)]);
            }
        }
    }

    /** Typewriter and text styles stay attributes for the style sheet, so that what is copied is plain text. */
    private static void applyVariant(Element token) {
        String variant = token.attr("mathvariant");
        if (token.nameIs("mtext") || variant.equals("monospace")) {
            token.addClass("variant-" + variant).attr("mathvariant", "normal");
            return;
        }
        String alphabet = variant.toUpperCase(Locale.ROOT).replace("BOLD-", "BOLD ");
        for (TextNode text : token.textNodes()) {
            StringBuilder styled = new StringBuilder();
            text.getWholeText().codePoints().forEach(letter -> styled.appendCodePoint(styled(letter, alphabet)));
            text.text(styled.toString());
        }
        token.removeAttr("mathvariant");
    }

    private static int styled(int letter, String alphabet) {
        if (letter > 'z' || !Character.isLetterOrDigit(letter)) {
            return letter;
        }
        String older = OLDER_LETTERS.getOrDefault(alphabet, "");
        if (older.indexOf(letter) >= 0) {
            return older.charAt(older.indexOf(letter) + 1);
        }
        String name = Character.isDigit(letter)
                ? "DIGIT " + DIGITS.get(letter - '0')
                : (Character.isUpperCase(letter) ? "CAPITAL " : "SMALL ") + (char) letter;
        try {
            return Character.codePointOf("MATHEMATICAL " + alphabet + " " + name);
        } catch (IllegalArgumentException notInThisAlphabet) {
            return letter;
        }
    }
}
