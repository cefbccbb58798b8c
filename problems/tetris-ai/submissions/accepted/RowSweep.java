import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/** Sweeps down the board with a bit mask of the columns that the piece can be in. */
public class RowSweep {
    private static final int ROWS = 20;
    private static final int FULL = (1 << 10) - 1;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in, StandardCharsets.UTF_8);
        // Full rows below the board are its floor.
        int[] board = new int[ROWS + 4];
        for (int row = 0; row < board.length; row++) {
            board[row] = row < ROWS ? in.nextInt(2) : FULL;
        }
        int best = 0;
        // A shape is a 4 by 4 picture, one hexadecimal digit a row, pushed into its corner.
        for (int shape = 0; shape < (1 << 16); shape++) {
            if (Integer.bitCount(shape) == 4 && (shape & 0xF) != 0 && (shape & 0x1111) != 0 && joined(shape)) {
                best = Math.max(best, mostRows(board, shape));
            }
        }
        System.out.println(best);
    }

    /** Four cells are one piece exactly when at least three pairs of them share an edge. */
    private static boolean joined(int shape) {
        return Integer.bitCount(shape & (shape >> 1) & 0x7777) + Integer.bitCount(shape & (shape >> 4)) >= 3;
    }

    private static int mostRows(int[] board, int shape) {
        int best = 0;
        int reached = freeShifts(board, shape, 0);
        for (int top = 0; reached != 0; top++) {
            int free = freeShifts(board, shape, top);
            for (int step = 0; step < 9; step++) {
                reached |= ((reached << 1) | (reached >> 1)) & free;
            }
            int falling = reached & freeShifts(board, shape, top + 1);
            for (int resting = reached - falling; resting != 0; resting &= resting - 1) {
                int completed = 0;
                for (int row = 0; row < 4; row++) {
                    int cells = cells(shape, row) << Integer.numberOfTrailingZeros(resting);
                    if (cells != 0 && (board[top + row] | cells) == FULL) {
                        completed++;
                    }
                }
                best = Math.max(best, completed);
            }
            reached = falling;
        }
        return best;
    }

    private static int freeShifts(int[] board, int shape, int top) {
        int free = 0;
        for (int shift = 0; shift < 10; shift++) {
            int overlap = 0;
            for (int row = 0; row < 4; row++) {
                overlap |= (cells(shape, row) << shift) & (board[top + row] | ~FULL);
            }
            if (overlap == 0) {
                free |= 1 << shift;
            }
        }
        return free;
    }

    private static int cells(int shape, int row) {
        return (shape >> (4 * row)) & 0xF;
    }
}
