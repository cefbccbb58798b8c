import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

/** Wrong: the piece slides to the right but never to the left. */
public class SlidesRightOnly {
    private static final int ROWS = 20;
    private static final int COLUMNS = 10;

    /** Each cell is a row and a column, counted from the top left of the shape's bounding box. */
    private static final int[][][] SHAPES = {
        {{0, 0}, {0, 1}, {0, 2}, {0, 3}}, // I flat
        {{0, 0}, {1, 0}, {2, 0}, {3, 0}}, // I upright
        {{0, 0}, {0, 1}, {1, 0}, {1, 1}}, // O
        {{0, 0}, {0, 1}, {0, 2}, {1, 1}}, // T down
        {{0, 1}, {1, 0}, {1, 1}, {2, 1}}, // T left
        {{0, 1}, {1, 0}, {1, 1}, {1, 2}}, // T up
        {{0, 0}, {1, 0}, {1, 1}, {2, 0}}, // T right
        {{0, 0}, {0, 1}, {0, 2}, {1, 2}}, // J flat, hook down
        {{0, 1}, {1, 1}, {2, 0}, {2, 1}}, // J upright
        {{0, 0}, {1, 0}, {1, 1}, {1, 2}}, // J flat, hook up
        {{0, 0}, {0, 1}, {1, 0}, {2, 0}}, // J upside down
        {{0, 0}, {0, 1}, {1, 1}, {1, 2}}, // Z flat
        {{0, 1}, {1, 0}, {1, 1}, {2, 0}}, // Z upright
        {{0, 0}, {0, 1}, {0, 2}, {1, 0}}, // L flat, hook down
        {{0, 0}, {1, 0}, {2, 0}, {2, 1}}, // L upright
        {{0, 2}, {1, 0}, {1, 1}, {1, 2}}, // L flat, hook up
        {{0, 0}, {0, 1}, {1, 1}, {2, 1}}, // L upside down
        {{0, 1}, {0, 2}, {1, 0}, {1, 1}}, // S flat
        {{0, 0}, {1, 0}, {1, 1}, {2, 1}}, // S upright
    };

    private static final int[][] MOVES = {{0, 1}, {1, 0}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in, StandardCharsets.UTF_8);
        String[] board = new String[ROWS];
        for (int row = 0; row < ROWS; row++) {
            board[row] = in.next();
        }
        int best = 0;
        for (int[][] shape : SHAPES) {
            best = Math.max(best, mostRows(board, shape));
        }
        System.out.println(best);
    }

    /** The top four rows are empty, so the top left corner leads to every other place to appear. */
    private static int mostRows(String[] board, int[][] shape) {
        boolean[][] seen = new boolean[ROWS][COLUMNS];
        Queue<int[]> queue = new ArrayDeque<>();
        seen[0][0] = true;
        queue.add(new int[] {0, 0});
        int best = 0;
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            if (!fits(board, shape, at[0] + 1, at[1])) {
                best = Math.max(best, completedRows(board, shape, at[0]));
            }
            for (int[] move : MOVES) {
                int top = at[0] + move[0];
                int left = at[1] + move[1];
                if (fits(board, shape, top, left) && !seen[top][left]) {
                    seen[top][left] = true;
                    queue.add(new int[] {top, left});
                }
            }
        }
        return best;
    }

    private static boolean fits(String[] board, int[][] shape, int top, int left) {
        for (int[] cell : shape) {
            int row = top + cell[0];
            int column = left + cell[1];
            if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS || board[row].charAt(column) == '1') {
                return false;
            }
        }
        return true;
    }

    private static int completedRows(String[] board, int[][] shape, int top) {
        int[] added = new int[ROWS];
        for (int[] cell : shape) {
            added[top + cell[0]]++;
        }
        int completed = 0;
        for (int row = top; row < ROWS; row++) {
            if (added[row] > 0 && board[row].replace("1", "").length() == added[row]) {
                completed++;
            }
        }
        return completed;
    }
}
