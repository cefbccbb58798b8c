import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/** Wrong: tries every resting place, whether or not the piece can get there. */
public class UnreachableHole {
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

    private static int mostRows(String[] board, int[][] shape) {
        int best = 0;
        for (int top = 0; top < ROWS; top++) {
            for (int left = 0; left < COLUMNS; left++) {
                if (fits(board, shape, top, left) && !fits(board, shape, top + 1, left)) {
                    best = Math.max(best, completedRows(board, shape, top));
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
