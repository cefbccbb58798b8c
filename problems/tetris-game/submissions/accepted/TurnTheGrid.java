import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.nio.charset.StandardCharsets;

/** Keeps the five pieces still and turns the grid instead. */
public class TurnTheGrid {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in =
                new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)));
        for (int caseNumber = 1; ; caseNumber++) {
            int size = nextInt(in);
            if (size == 0) {
                return;
            }
            int[][] grid = new int[size][size];
            for (int cell = 0; cell < size * size; cell++) {
                grid[cell / size][cell % size] = nextInt(in);
            }
            int best = Integer.MIN_VALUE;
            for (int turn = 0; turn < 4; turn++) {
                best = Math.max(best, bestUnturned(grid));
                grid = turned(grid);
            }
            System.out.println(caseNumber + ". " + best);
        }
    }

    /** As drawn in the statement, every piece starts with two cells side by side. */
    private static int bestUnturned(int[][] grid) {
        int size = grid.length;
        int best = Integer.MIN_VALUE;
        for (int row = 0; row < size; row++) {
            int[] upper = grid[row];
            for (int left = 0; left + 1 < size; left++) {
                int pair = upper[left] + upper[left + 1];
                if (left + 3 < size) {
                    best = Math.max(best, pair + upper[left + 2] + upper[left + 3]); // I
                }
                if (row + 1 == size) {
                    continue;
                }
                int[] lower = grid[row + 1];
                best = Math.max(best, pair + lower[left] + lower[left + 1]); // O
                if (left + 2 < size) {
                    best = Math.max(best, pair + lower[left + 1] + lower[left + 2]); // Z
                    best = Math.max(best, pair + upper[left + 2] + lower[left + 2]); // J
                    best = Math.max(best, pair + upper[left + 2] + lower[left + 1]); // T
                }
            }
        }
        return best;
    }

    private static int[][] turned(int[][] grid) {
        int size = grid.length;
        int[][] turned = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                turned[column][size - 1 - row] = grid[row][column];
            }
        }
        return turned;
    }

    private static int nextInt(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }
}
