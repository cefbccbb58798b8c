import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.nio.charset.StandardCharsets;

/** Wrong: leaves out the dot after the number of the case. */
public class NoDot {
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
    };

    public static void main(String[] args) throws IOException {
        StreamTokenizer in =
                new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)));
        int caseNumber = 0;
        for (int size = nextInt(in); size != 0; size = nextInt(in)) {
            int[][] grid = new int[size][size];
            for (int[] line : grid) {
                for (int column = 0; column < size; column++) {
                    line[column] = nextInt(in);
                }
            }
            int best = Integer.MIN_VALUE;
            for (int[][] shape : SHAPES) {
                best = Math.max(best, bestSum(grid, shape));
            }
            caseNumber++;
            System.out.println(caseNumber + " " + best);
        }
    }

    private static int bestSum(int[][] grid, int[][] shape) {
        int height = 0;
        int width = 0;
        for (int[] cell : shape) {
            height = Math.max(height, cell[0] + 1);
            width = Math.max(width, cell[1] + 1);
        }
        int best = Integer.MIN_VALUE;
        for (int top = 0; top + height <= grid.length; top++) {
            for (int left = 0; left + width <= grid.length; left++) {
                int sum = 0;
                for (int[] cell : shape) {
                    sum += grid[top + cell[0]][left + cell[1]];
                }
                best = Math.max(best, sum);
            }
        }
        return best;
    }

    private static int nextInt(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }
}
