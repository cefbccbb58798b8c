import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Traces each outline, then splits the rectangles into sets with no crossing by dynamic programming. */
public class Subsets {
    private static final String[] KINDS = {"<>", "{}", "[]", "()"};

    private record Outline(int left, int right, BitSet cells) {}

    public static void main(String[] args) {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        List<String> lines = in.lines().map(line -> " " + line + " ").toList();
        List<Outline> outlines = new ArrayList<>();
        for (int row = 0; row < lines.size(); row++) {
            String line = lines.get(row);
            for (int column = 1; column < line.length(); column++) {
                if (line.startsWith("+-", column) && line.charAt(column - 1) != '-' && isBar(lines, row + 1, column)) {
                    outlines.add(trace(lines, row, column));
                }
            }
        }
        int[] lastPart = split(outlines);
        char[] answer = " ".repeat(lines.get(0).length()).toCharArray();
        int rest = lastPart.length - 1;
        for (String kind : KINDS) {
            for (int part = lastPart[rest]; part != 0; part &= part - 1) {
                Outline outline = outlines.get(Integer.numberOfTrailingZeros(part));
                answer[outline.left()] = kind.charAt(0);
                answer[outline.right()] = kind.charAt(1);
            }
            rest -= lastPart[rest];
        }
        System.out.println(new String(answer).replace(" ", ""));
    }

    private static boolean isBar(List<String> lines, int row, int column) {
        return row < lines.size() && lines.get(row).charAt(column) == '|';
    }

    /** An edge ends at the first + that it does not continue past. */
    private static Outline trace(List<String> lines, int top, int left) {
        int right = left + 1;
        while (lines.get(top).charAt(right) != '+' || lines.get(top).charAt(right + 1) == '-') {
            right++;
        }
        int bottom = top + 1;
        while (isBar(lines, bottom, left) || isBar(lines, bottom + 1, left)) {
            bottom++;
        }
        int width = lines.get(0).length();
        BitSet cells = new BitSet();
        for (int row = top; row <= bottom; row++) {
            cells.set(row * width + left, row * width + right + 1);
            if (row != top && row != bottom) {
                cells.clear(row * width + left + 1, row * width + right);
            }
        }
        return new Outline(left, right, cells);
    }

    /** For each set of rectangles, one part of a split into the fewest parts that have no crossing. */
    private static int[] split(List<Outline> outlines) {
        int sets = 1 << outlines.size();
        boolean[] crossing = new boolean[sets];
        int[] parts = new int[sets];
        int[] lastPart = new int[sets];
        for (int set = 1; set < sets; set++) {
            BitSet first = outlines.get(Integer.numberOfTrailingZeros(set)).cells();
            crossing[set] = crossing[set & (set - 1)];
            for (int rest = set & (set - 1); rest != 0; rest &= rest - 1) {
                crossing[set] |= first.intersects(
                        outlines.get(Integer.numberOfTrailingZeros(rest)).cells());
            }
            parts[set] = Integer.MAX_VALUE;
            for (int part = set; part != 0; part = (part - 1) & set) {
                if (!crossing[part] && parts[set - part] + 1 < parts[set]) {
                    parts[set] = parts[set - part] + 1;
                    lastPart[set] = part;
                }
            }
        }
        return lastPart;
    }
}
