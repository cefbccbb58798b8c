import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Pairs the vertical edges, then chooses the kinds from left to right by backtracking. */
public class Reference {
    private static final int MOST_COLUMNS = 80;
    private static final String OPENING = "([{<";
    private static final String CLOSING = ")]}>";

    private record Rectangle(int top, int left, int bottom, int right) {
        boolean crosses(Rectangle other) {
            boolean apart = right < other.left || other.right < left || bottom < other.top || other.bottom < top;
            return !apart && !contains(other) && !other.contains(this);
        }

        boolean contains(Rectangle other) {
            return top < other.top && left < other.left && other.bottom < bottom && other.right < right;
        }
    }

    public static void main(String[] args) {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        List<Rectangle> rectangles = findRectangles(in.lines().toList());
        int[] kinds = new int[rectangles.size()];
        if (choose(rectangles, kinds, 0)) {
            System.out.println(brackets(rectangles, kinds));
        }
    }

    /** A column's first and last + are the ends of its edge, and the next edge with the same ends is its partner. */
    private static List<Rectangle> findRectangles(List<String> lines) {
        List<Rectangle> rectangles = new ArrayList<>();
        boolean[] paired = new boolean[MOST_COLUMNS];
        List<String> columns = new ArrayList<>();
        for (int column = 0; column < MOST_COLUMNS; column++) {
            StringBuilder cells = new StringBuilder();
            for (String line : lines) {
                cells.append(column < line.length() ? line.charAt(column) : ' ');
            }
            columns.add(cells.toString());
        }
        for (int left = 0; left < MOST_COLUMNS; left++) {
            int top = columns.get(left).indexOf('+');
            int bottom = columns.get(left).lastIndexOf('+');
            for (int right = left + 1; top < bottom && !paired[left] && right < MOST_COLUMNS; right++) {
                if (columns.get(right).indexOf('+') == top && columns.get(right).lastIndexOf('+') == bottom) {
                    rectangles.add(new Rectangle(top, left, bottom, right));
                    paired[left] = true;
                    paired[right] = true;
                }
            }
        }
        return rectangles;
    }

    /** Gives kinds to the rectangles from index on, and says whether that was possible. */
    private static boolean choose(List<Rectangle> rectangles, int[] kinds, int index) {
        if (index == kinds.length) {
            return true;
        }
        for (int kind = 0; kind < OPENING.length(); kind++) {
            kinds[index] = kind;
            if (isFree(rectangles, kinds, index) && choose(rectangles, kinds, index + 1)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isFree(List<Rectangle> rectangles, int[] kinds, int index) {
        for (int earlier = 0; earlier < index; earlier++) {
            if (kinds[earlier] == kinds[index] && rectangles.get(earlier).crosses(rectangles.get(index))) {
                return false;
            }
        }
        return true;
    }

    private static String brackets(List<Rectangle> rectangles, int[] kinds) {
        char[] line = " ".repeat(MOST_COLUMNS).toCharArray();
        for (int index = 0; index < kinds.length; index++) {
            line[rectangles.get(index).left()] = OPENING.charAt(kinds[index]);
            line[rectangles.get(index).right()] = CLOSING.charAt(kinds[index]);
        }
        return new String(line).replace(" ", "");
    }
}
