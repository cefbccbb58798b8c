import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code Validator INPUT ANSWER FEEDBACK_DIR < OUTPUT} exits with 42 for any valid line of brackets, else with 43. */
public class Validator {
    private static final String OPENING = "([{<";
    private static final String CLOSING = ")]}>";

    /** More than any valid output, so the rest of a longer one need not be read. */
    private static final int MOST_BYTES = 100;

    /** A vertical edge; {@code column} counts from 1, as in messages. */
    private record Edge(int column, int top, int bottom) {
        boolean spans(int row) {
            return top < row && row < bottom;
        }
    }

    private record Rectangle(Edge left, Edge right, int kind) {
        /** Whether one of this rectangle's sides crosses the top or the bottom of the other. */
        boolean cuts(Rectangle other) {
            return (other.spans(left.column()) || other.spans(right.column()))
                    && (left.spans(other.left.top()) || left.spans(other.left.bottom()));
        }

        boolean spans(int column) {
            return left.column() < column && column < right.column();
        }
    }

    public static void main(String[] args) throws IOException {
        List<Edge> edges = findEdges(Files.readAllLines(Path.of(args[0])));
        String output = new String(System.in.readNBytes(MOST_BYTES), StandardCharsets.ISO_8859_1);
        Optional<String> fault = findFault(edges, output.replaceFirst("\\r?\\n\\z", ""));
        if (fault.isPresent()) {
            Files.writeString(Path.of(args[2], "judgemessage.txt"), fault.get() + "\n");
            // A learner sees this one, on samples and on generated inputs.
            Files.writeString(Path.of(args[2], "teammessage.txt"), fault.get() + "\n");
        }
        System.exit(fault.isPresent() ? 43 : 42);
    }

    private static List<Edge> findEdges(List<String> lines) {
        List<Edge> edges = new ArrayList<>();
        for (int column = 0; column < lines.get(0).length(); column++) {
            StringBuilder cells = new StringBuilder();
            for (String line : lines) {
                cells.append(line.charAt(column));
            }
            if (cells.indexOf("+") >= 0) {
                edges.add(new Edge(column + 1, cells.indexOf("+"), cells.lastIndexOf("+")));
            }
        }
        return edges;
    }

    private static Optional<String> findFault(List<Edge> edges, String line) {
        if (line.length() != edges.size()) {
            return Optional.of("Expected one line of exactly " + edges.size() + " brackets, and nothing else.");
        }
        List<Rectangle> rectangles = new ArrayList<>();
        boolean[] closing = new boolean[edges.size()];
        for (int left = 0; left < edges.size(); left++) {
            if (closing[left]) {
                continue;
            }
            int right = partner(edges, left);
            closing[right] = true;
            int kind = OPENING.indexOf(line.charAt(left));
            if (kind < 0 || line.charAt(right) != CLOSING.charAt(kind)) {
                return Optional.of("Characters " + (left + 1) + " and " + (right + 1)
                        + " are the sides of one rectangle, but not a pair of brackets.");
            }
            rectangles.add(new Rectangle(edges.get(left), edges.get(right), kind));
        }
        return findClash(rectangles);
    }

    /** No two rectangles share a piece of an edge, so the next edge with the same ends is the right one. */
    private static int partner(List<Edge> edges, int left) {
        int right = left + 1;
        while (edges.get(right).top() != edges.get(left).top()
                || edges.get(right).bottom() != edges.get(left).bottom()) {
            right++;
        }
        return right;
    }

    private static Optional<String> findClash(List<Rectangle> rectangles) {
        for (Rectangle first : rectangles) {
            for (Rectangle second : rectangles) {
                if (first.kind() == second.kind() && first.cuts(second)) {
                    return Optional.of("The rectangles that start in columns "
                            + first.left().column() + " and " + second.left().column()
                            + " cross, but have the same kind of brackets.");
                }
            }
        }
        return Optional.empty();
    }
}
