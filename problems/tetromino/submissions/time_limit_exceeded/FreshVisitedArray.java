import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.nio.charset.StandardCharsets;

/** Too slow: makes a new array as large as the grid for every starting cell. */
public class FreshVisitedArray {
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) throws IOException {
        StreamTokenizer in =
                new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)));
        int rows = nextInt(in);
        int columns = nextInt(in);
        int[][] grid = new int[rows][columns];
        for (int[] line : grid) {
            for (int column = 0; column < columns; column++) {
                line[column] = nextInt(in);
            }
        }
        int best = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                boolean[][] visited = new boolean[rows][columns];
                best = Math.max(best, bestPath(grid, visited, row, column, 4));
                best = Math.max(best, bestT(grid, row, column));
            }
        }
        System.out.println(best);
    }

    private static int bestPath(int[][] grid, boolean[][] visited, int row, int column, int length) {
        if (length == 1) {
            return grid[row][column];
        }
        visited[row][column] = true;
        int rest = 0;
        for (int[] step : STEPS) {
            int nextRow = row + step[0];
            int nextColumn = column + step[1];
            if (inside(grid, nextRow, nextColumn) && !visited[nextRow][nextColumn]) {
                rest = Math.max(rest, bestPath(grid, visited, nextRow, nextColumn, length - 1));
            }
        }
        visited[row][column] = false;
        return grid[row][column] + rest;
    }

    /** A T is a cell with all its neighbours but the smallest. A neighbour off the grid counts as 0. */
    private static int bestT(int[][] grid, int row, int column) {
        int sum = grid[row][column];
        int smallest = Integer.MAX_VALUE;
        for (int[] step : STEPS) {
            int value = inside(grid, row + step[0], column + step[1]) ? grid[row + step[0]][column + step[1]] : 0;
            sum += value;
            smallest = Math.min(smallest, value);
        }
        return sum - smallest;
    }

    private static boolean inside(int[][] grid, int row, int column) {
        return row >= 0 && row < grid.length && column >= 0 && column < grid[0].length;
    }

    private static int nextInt(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }
}
