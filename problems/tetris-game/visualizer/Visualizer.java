import java.io.IOException;
import java.io.InputStream;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * {@code Visualizer INPUT ANSWER [OUTPUT]} prints an SVG of the best placements in at most two cases: the first that
 * the output gets wrong and the one before it, or else the first two.
 */
public class Visualizer {
    private static final String[] SHAPES = {
        "####", // I flat
        "#/#/#/#", // I upright
        "##/##", // O
        "###/.#.", // T down
        ".#/##/.#", // T left
        ".#./###", // T up
        "#./##/#.", // T right
        "###/..#", // J flat, hook down
        ".#/.#/##", // J upright
        "#../###", // J flat, hook up
        "##/#./#.", // J upside down
        "##./.##", // Z flat
        ".#/##/#.", // Z upright
    };

    /** The most rows and columns that are drawn. */
    private static final int WINDOW = 8;

    private static final int MARGIN = 40;
    private static final int CELL_HEIGHT = 36;
    private static final String RULER = "font-size='11' fill='#475569'";

    private record Cell(int row, int column) {}

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new StringReader(Files.readString(Path.of(args[0]))));
        List<int[][]> grids = new ArrayList<>();
        for (int size = nextInt(in); size != 0; size = nextInt(in)) {
            grids.add(readGrid(in, size, size));
        }
        int first = args.length > 2 ? Math.max(0, firstWrongCase(tokens(args[1]), tokens(args[2])) - 1) : 0;
        StringBuilder body = new StringBuilder();
        StringJoiner title = new StringJoiner("; ", "The best placement in case ", "");
        int width = 0;
        int height = 0;
        for (int index = first; index < Math.min(first + 2, grids.size()); index++) {
            int[][] grid = grids.get(index);
            List<Cell> piece = bestPlacement(grid);
            String caption = (index + 1) + ": " + equation(grid, piece);
            int cellWidth = cellWidth(grid);
            int shown = Math.min(WINDOW, grid.length);
            int panelHeight = 2 * MARGIN + shown * CELL_HEIGHT;
            body.append("<g transform='translate(0 " + height + ")'>\n");
            body.append(drawGrid(grid, piece, cellWidth));
            body.append(text(12, panelHeight - 14, caption, "font-size='13' font-weight='bold' text-anchor='start'"));
            body.append("</g>\n");
            title.add(caption);
            width = Math.max(width, Math.max(2 * MARGIN + shown * cellWidth, 24 + 8 * caption.length()));
            height += panelHeight;
        }
        print(width, height, title.toString(), body);
    }

    /** Counted from 0; a case is two tokens. With no wrong case, it is 0. */
    private static int firstWrongCase(String[] answer, String[] output) {
        int token = Arrays.mismatch(answer, output);
        return token < 0 || token >= answer.length ? 0 : token / 2;
    }

    /** The start of a file, which may hold any bytes at all. */
    private static String[] tokens(String file) throws IOException {
        try (InputStream in = Files.newInputStream(Path.of(file))) {
            return new String(in.readNBytes(65_536), StandardCharsets.ISO_8859_1)
                    .strip()
                    .split("\\s+", -1);
        }
    }

    private static int cellWidth(int[][] grid) {
        int longest = Arrays.stream(grid)
                .flatMapToInt(Arrays::stream)
                .map(value -> Integer.toString(value).length())
                .max()
                .orElseThrow();
        return Math.max(44, 10 * longest + 4);
    }

    private static List<Cell> bestPlacement(int[][] grid) {
        List<Cell> best = List.of();
        int bestSum = Integer.MIN_VALUE;
        for (String shape : SHAPES) {
            String[] picture = shape.split("/", -1);
            List<Cell> cells = cells(picture, 0, 0);
            for (int top = 0; top + picture.length <= grid.length; top++) {
                for (int left = 0; left + picture[0].length() <= grid[0].length; left++) {
                    int sum = 0;
                    for (Cell cell : cells) {
                        sum += grid[top + cell.row()][left + cell.column()];
                    }
                    if (sum > bestSum) {
                        bestSum = sum;
                        best = cells(picture, top, left);
                    }
                }
            }
        }
        return best;
    }

    private static List<Cell> cells(String[] picture, int top, int left) {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < picture.length; row++) {
            for (int column = 0; column < picture[row].length(); column++) {
                if (picture[row].charAt(column) == '#') {
                    cells.add(new Cell(top + row, left + column));
                }
            }
        }
        return cells;
    }

    /** Draws the window around the piece, with the numbers of its rows and columns, counted from 1. */
    private static String drawGrid(int[][] grid, List<Cell> piece, int cellWidth) {
        int rows = Math.min(WINDOW, grid.length);
        int columns = Math.min(WINDOW, grid[0].length);
        int top = Math.max(0, Math.min(piece.get(0).row() - 2, grid.length - rows));
        int left = Math.max(0, Math.min(piece.get(0).column() - 3, grid[0].length - columns));
        StringBuilder plain = new StringBuilder();
        StringBuilder covered = new StringBuilder();
        for (int column = 0; column < columns; column++) {
            plain.append(text(MARGIN + column * cellWidth + cellWidth / 2, MARGIN - 8, left + column + 1, RULER));
        }
        for (int row = 0; row < rows; row++) {
            int y = MARGIN + row * CELL_HEIGHT;
            plain.append(text(MARGIN - 16, y + 22, top + row + 1, RULER));
            for (int column = 0; column < columns; column++) {
                int x = MARGIN + column * cellWidth;
                int value = grid[top + row][left + column];
                if (piece.contains(new Cell(top + row, left + column))) {
                    covered.append(
                            rect(x, y, cellWidth, CELL_HEIGHT, "fill='#fde047' stroke='#0f172a' stroke-width='2'"));
                    covered.append(text(x + cellWidth / 2, y + 23, value, "font-weight='bold'"));
                } else {
                    plain.append(rect(x, y, cellWidth, CELL_HEIGHT, "fill='#ffffff' stroke='#cbd5e1'"));
                    plain.append(text(x + cellWidth / 2, y + 23, value, "fill='#334155'"));
                }
            }
        }
        return plain.append(covered).toString();
    }

    private static String equation(int[][] grid, List<Cell> piece) {
        StringJoiner terms = new StringJoiner(" + ");
        int sum = 0;
        for (Cell cell : piece) {
            int value = grid[cell.row()][cell.column()];
            terms.add(value < 0 ? "(" + value + ")" : Integer.toString(value));
            sum += value;
        }
        return terms + " = " + sum;
    }

    private static int[][] readGrid(StreamTokenizer in, int rows, int columns) throws IOException {
        int[][] grid = new int[rows][columns];
        for (int[] line : grid) {
            for (int column = 0; column < columns; column++) {
                line[column] = nextInt(in);
            }
        }
        return grid;
    }

    private static int nextInt(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    private static void print(int width, int height, String title, CharSequence body) {
        System.out.print("<svg xmlns='http://www.w3.org/2000/svg' role='img'");
        System.out.print(" width='" + width + "' height='" + height + "' viewBox='0 0 " + width + " " + height + "'");
        System.out.print(" font-family='sans-serif' font-size='14' text-anchor='middle' fill='#0f172a'>\n");
        System.out.print("<title>" + title + "</title>\n");
        System.out.print(rect(0, 0, width, height, "rx='8' fill='#f8fafc'") + body + "</svg>\n");
    }

    private static String rect(int x, int y, int width, int height, String style) {
        return "<rect x='" + x + "' y='" + y + "' width='" + width + "' height='" + height + "' " + style + "/>\n";
    }

    private static String text(int x, int y, Object content, String style) {
        return "<text x='" + x + "' y='" + y + "' " + style + ">" + content + "</text>\n";
    }
}
