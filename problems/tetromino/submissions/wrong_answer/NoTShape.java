import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.nio.charset.StandardCharsets;

/** Wrong: walks every path of four cells, so it never forms the T. */
public class NoTShape {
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
        boolean[][] visited = new boolean[rows][columns];
        int best = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                best = Math.max(best, bestPath(grid, visited, row, column, 4));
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

    private static boolean inside(int[][] grid, int row, int column) {
        return row >= 0 && row < grid.length && column >= 0 && column < grid[0].length;
    }

    private static int nextInt(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }
}
