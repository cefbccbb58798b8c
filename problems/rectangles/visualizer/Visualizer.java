import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * {@code Visualizer INPUT ANSWER [OUTPUT]} prints an SVG of the rectangles, each drawn in the colour and the dashes of
 * its brackets in the output, or else in the answer. A cross marks where two of one kind meet, and a box marks a
 * bracket that is missing, out of place or left over.
 */
public class Visualizer {
    private static final String OPENING = "([{<";
    private static final String CLOSING = ")]}>";
    private static final int NO_KIND = 4;
    private static final String[] COLOURS = {"#1d4ed8", "#b45309", "#047857", "#7e22ce", "#64748b"};
    private static final String[] DASHES = {"none", "10 3", "3 3", "10 3 3 3", "1 4"};
    private static final String ALARM = "#dc2626";
    private static final int CELL = 16;
    private static final int MARGIN = 24;

    private record Edge(int column, int top, int bottom, char bracket) {}

    private record Rectangle(Edge left, Edge right) {
        int kind() {
            int kind = OPENING.indexOf(left.bracket());
            return kind >= 0 && CLOSING.charAt(kind) == right.bracket() ? kind : NO_KIND;
        }
    }

    public static void main(String[] args) throws IOException {
        List<String> lines = Files.readAllLines(Path.of(args[0]));
        String brackets = readBrackets(Path.of(args[args.length > 2 ? 2 : 1]));
        List<Edge> edges = findEdges(lines, brackets);
        List<Rectangle> rectangles = pair(edges);
        int baseline = at(lines.size()) + 20;
        int width = at(lines.get(0).length() - 1) + MARGIN;
        StringBuilder body = new StringBuilder();
        rectangles.forEach(rectangle -> body.append(drawBrackets(rectangle, baseline)));
        rectangles.forEach(rectangle -> body.append(drawOutline(rectangle)));
        String clashes = drawClashes(rectangles);
        boolean tooLong = brackets.length() > edges.size();
        if (tooLong) {
            body.append(alarmBox(width, baseline)).append(text(width, baseline, "&#8230;", "fill='" + ALARM + "'"));
            width += MARGIN;
        }
        String title = "The rectangles and their brackets";
        if (tooLong || rectangles.stream().anyMatch(rectangle -> rectangle.kind() == NO_KIND)) {
            title += ". Boxes mark the brackets that do not fit the edges";
        }
        if (!clashes.isEmpty()) {
            title += ". Crosses mark where two rectangles of one kind meet";
        }
        print(width, baseline + 18, title, body.append(clashes));
    }

    /** The file may hold any bytes at all. Whatever is not a bracket becomes a question mark. */
    private static String readBrackets(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(100), StandardCharsets.ISO_8859_1)
                    .replaceFirst("\\r?\\n\\z", "")
                    .replaceAll("[^()\\[\\]{}<>]", "?");
        }
    }

    private static List<Edge> findEdges(List<String> lines, String brackets) {
        List<Edge> edges = new ArrayList<>();
        for (int column = 0; column < lines.get(0).length(); column++) {
            StringBuilder cells = new StringBuilder();
            for (String line : lines) {
                cells.append(line.charAt(column));
            }
            if (cells.indexOf("+") >= 0) {
                char bracket = edges.size() < brackets.length() ? brackets.charAt(edges.size()) : '?';
                edges.add(new Edge(column, cells.indexOf("+"), cells.lastIndexOf("+"), bracket));
            }
        }
        return edges;
    }

    private static List<Rectangle> pair(List<Edge> edges) {
        List<Edge> unpaired = new ArrayList<>(edges);
        List<Rectangle> rectangles = new ArrayList<>();
        while (!unpaired.isEmpty()) {
            Edge left = unpaired.remove(0);
            Edge right = unpaired.stream()
                    .filter(edge -> edge.top() == left.top() && edge.bottom() == left.bottom())
                    .findFirst()
                    .orElseThrow();
            unpaired.remove(right);
            rectangles.add(new Rectangle(left, right));
        }
        return rectangles;
    }

    private static String drawOutline(Rectangle rectangle) {
        Edge left = rectangle.left();
        int width = (rectangle.right().column() - left.column()) * CELL;
        String style = "fill='none' stroke-width='3' stroke='" + COLOURS[rectangle.kind()] + "' stroke-dasharray='"
                + DASHES[rectangle.kind()] + "'";
        return rect(at(left.column()), at(left.top()), width, (left.bottom() - left.top()) * CELL, style);
    }

    /** Each bracket stands below its edge, at the end of a thin guide. */
    private static String drawBrackets(Rectangle rectangle, int baseline) {
        StringBuilder drawn = new StringBuilder();
        for (Edge edge : List.of(rectangle.left(), rectangle.right())) {
            int x = at(edge.column());
            drawn.append(
                    "<path d='M" + x + " " + at(edge.bottom()) + " V" + (baseline - 20) + "' stroke='#cbd5e1'/>\n");
            if (rectangle.kind() == NO_KIND) {
                drawn.append(alarmBox(x, baseline));
            }
            String style = "font-size='18' font-weight='bold' fill='" + COLOURS[rectangle.kind()] + "'";
            drawn.append(text(x, baseline, "&#" + (int) edge.bracket() + ";", style));
        }
        return drawn.toString();
    }

    private static String alarmBox(int x, int baseline) {
        return rect(x - 8, baseline - 18, 16, 25, "rx='3' fill='#fee2e2' stroke='" + ALARM + "'");
    }

    private static String drawClashes(List<Rectangle> rectangles) {
        StringBuilder drawn = new StringBuilder();
        for (Rectangle first : rectangles) {
            for (Rectangle second : rectangles) {
                if (first.kind() != NO_KIND && first.kind() == second.kind()) {
                    drawn.append(drawCrossings(first.left(), second)).append(drawCrossings(first.right(), second));
                }
            }
        }
        return drawn.toString();
    }

    private static String drawCrossings(Edge edge, Rectangle other) {
        StringBuilder drawn = new StringBuilder();
        boolean between = other.left().column() < edge.column()
                && edge.column() < other.right().column();
        for (int row : List.of(other.left().top(), other.left().bottom())) {
            if (between && edge.top() < row && row < edge.bottom()) {
                drawn.append("<g transform='translate(" + at(edge.column()) + " " + at(row) + ")' stroke-width='2'");
                drawn.append(" stroke='" + ALARM + "'><circle r='9' fill='#ffffff'/>");
                drawn.append("<path d='M-4 -4 l8 8 m0 -8 l-8 8'/></g>\n");
            }
        }
        return drawn.toString();
    }

    private static int at(int index) {
        return MARGIN + index * CELL;
    }

    private static void print(int width, int height, String title, CharSequence body) {
        System.out.print("<svg xmlns='http://www.w3.org/2000/svg' role='img'");
        System.out.print(" width='" + width + "' height='" + height + "' viewBox='0 0 " + width + " " + height + "'");
        System.out.print(" font-family='sans-serif' font-size='14' text-anchor='middle' fill='#0f172a'>\n");
        System.out.print("<title>" + title + "</title>\n");
        System.out.print(rect(0, 0, width, height, "rx='8' fill='#f8fafc'") + body + "</svg>\n");
    }

    private static String rect(int x, int y, int width, int height, String style) {
        return "<rect x='" + x + "' y='" + y + "' width='" + width + "' height='" + height + "' " + style + "/>\n";
    }

    private static String text(int x, int y, Object content, String style) {
        return "<text x='" + x + "' y='" + y + "' " + style + ">" + content + "</text>\n";
    }
}
