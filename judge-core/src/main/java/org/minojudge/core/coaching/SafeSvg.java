package org.minojudge.core.coaching;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;

/**
 * Writes an SVG picture anew from shapes, text and plain attributes. Nothing is left that runs, links, loads or refers
 * to anything, so the result is safe both as an image and inside a page, even if a visualizer echoes what a contestant
 * printed.
 */
final class SafeSvg {
    private static final int DEEPEST = 32;

    private static final Set<String> SHAPES =
            Set.of("g", "rect", "circle", "ellipse", "line", "polyline", "polygon", "path", "text", "tspan");

    /** An HTML parser reads the content of these as HTML, so they hold text alone. */
    private static final Set<String> LABELS = Set.of("title", "desc");

    private static final Set<String> ATTRIBUTES = Set.of("""
            viewBox preserveAspectRatio width height x y x1 y1 x2 y2 cx cy r rx ry dx dy d points transform
            fill fill-opacity fill-rule opacity color paint-order shape-rendering
            stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-dasharray stroke-dashoffset
            font-family font-size font-style font-weight text-anchor dominant-baseline letter-spacing role
            """.split("\\s+"));

    private static final Pattern HARMLESS_CALL =
            Pattern.compile("\\b(?:translate|scale|rotate|matrix|skewX|skewY|rgba?|hsla?) ?\\(");

    private static final Pattern PLAIN = Pattern.compile("[\\w\\s#.,%+')-]*");

    private SafeSvg() {}

    /** Empty when the text is no SVG picture. */
    static Optional<String> of(String text) {
        Element root = Jsoup.parse(text, Parser.xmlParser()).firstElementChild();
        if (root == null || !root.tagName().equals("svg")) {
            return Optional.empty();
        }
        StringBuilder svg = new StringBuilder();
        write(root, 0, svg);
        return Optional.of(svg.toString());
    }

    private static void write(Element element, int depth, StringBuilder svg) {
        svg.append('<').append(element.tagName()).append(depth == 0 ? " xmlns=\"http://www.w3.org/2000/svg\"" : "");
        for (Attribute attribute : element.attributes()) {
            String value = attribute.getValue();
            if (ATTRIBUTES.contains(attribute.getKey())
                    && PLAIN.matcher(HARMLESS_CALL.matcher(value).replaceAll(" "))
                            .matches()) {
                svg.append(' ').append(attribute.getKey()).append("=\"");
                escape(value, svg);
                svg.append('"');
            }
        }
        svg.append('>');
        for (Node child : element.childNodes()) {
            if (child instanceof TextNode text) {
                escape(text.getWholeText(), svg);
            } else if (child instanceof Element inner
                    && depth < DEEPEST
                    && !LABELS.contains(element.tagName())
                    && (SHAPES.contains(inner.tagName()) || LABELS.contains(inner.tagName()))) {
                write(inner, depth + 1, svg);
            }
        }
        svg.append("</").append(element.tagName()).append('>');
    }

    /** XML has no way to write most control characters, and one of them would blank the whole picture. */
    private static void escape(String text, StringBuilder svg) {
        text.codePoints().forEach(character -> {
            switch (character) {
                case '<' -> svg.append("&lt;");
                case '>' -> svg.append("&gt;");
                case '&' -> svg.append("&amp;");
                case '\t', '\n', '\r' -> svg.appendCodePoint(character);
                default ->
                    svg.appendCodePoint(
                            Character.isISOControl(character) || !Character.isDefined(character) ? 0xFFFD : character);
            }
        });
    }
}
