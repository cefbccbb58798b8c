import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** {@code Visualizer INPUT ANSWER [OUTPUT]} prints an SVG of the best piece's way down, found from the input alone. */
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
        "###/#..", // L flat, hook down
        "#./#./##", // L upright
        "..#/###", // L flat, hook up
        "##/.#/.#", // L upside down
        ".##/##.", // S flat
        "#./##/.#", // S upright
    };

    private static final int ROWS = 20;
    private static final int COLUMNS = 10;
    private static final int CELL = 20;
    private static final int MARGIN = 32;

    private record Cell(int row, int column) {
        Cell plus(Cell step) {
            return new Cell(row + step.row, column + step.column);
        }
    }

    private static final Cell DOWN = new Cell(1, 0);
    private static final List<Cell> MOVES = List.of(DOWN, new Cell(0, -1), new Cell(0, 1));

    /** A piece's cells where it appeared and where it is now, and the way that its first cell took. */
    private record Route(List<Cell> start, List<Cell> piece, List<Cell> trail) {
        Route then(Cell step) {
            List<Cell> longer = new ArrayList<>(trail);
            longer.add(piece.get(0).plus(step));
            return new Route(start, moved(piece, step), longer);
        }
    }

    public static void main(String[] args) throws IOException {
        List<String> board = Files.readAllLines(Path.of(args[0]));
        Route route = bestRoute(board);
        List<Integer> completed = completedRows(board, route.piece());
        StringBuilder body = new StringBuilder();
        for (int row = 0; row < ROWS; row++) {
            body.append(text(MARGIN / 2, corner(row) + 14, row + 1, "font-size='10' fill='#475569'"));
            for (int column = 0; column < COLUMNS; column++) {
                String fill = board.get(row).charAt(column) == '1' ? "#64748b" : "#ffffff";
                body.append(square(new Cell(row, column), "fill='" + fill + "' stroke='#cbd5e1'"));
            }
        }
        route.start()
                .forEach(cell -> body.append(square(cell, "fill='#fef9c3' stroke='#0f172a' stroke-dasharray='3 2'")));
        route.piece().forEach(cell -> body.append(square(cell, "fill='#fde047' stroke='#0f172a' stroke-width='2'")));
        body.append("<path d='M");
        route.trail()
                .forEach(cell ->
                        body.append(" " + (corner(cell.column()) + CELL / 2) + " " + (corner(cell.row()) + CELL / 2)));
        body.append(" m-5 -6 l5 6 l5 -6' fill='none' stroke='#b91c1c' stroke-width='2.5' stroke-linejoin='round'/>\n");
        for (int row : completed) {
            body.append("<path d='M" + (corner(COLUMNS) + 8) + " " + (corner(row) + 10));
            body.append(" l5 5 l9 -11' fill='none' stroke='#15803d' stroke-width='3'/>\n");
        }
        String title = "The best piece's way down the board. Rows completed: " + completed.size();
        print(corner(COLUMNS) + MARGIN, corner(ROWS) + MARGIN, title, body);
    }

    /** One breadth-first search over all shapes, so that the route drawn is a shortest among the best. */
    private static Route bestRoute(List<String> board) {
        Queue<Route> queue = new ArrayDeque<>();
        for (String shape : SHAPES) {
            for (int left = 0; left < COLUMNS; left++) {
                List<Cell> piece = moved(cells(shape), new Cell(0, left));
                queue.add(new Route(piece, piece, List.of(piece.get(0))));
            }
        }
        Set<List<Cell>> seen = new HashSet<>();
        Route best = queue.element();
        int mostRows = -1;
        while (!queue.isEmpty()) {
            Route route = queue.remove();
            if (!fits(board, route.piece()) || !seen.add(route.piece())) {
                continue;
            }
            MOVES.forEach(step -> queue.add(route.then(step)));
            int rows = fits(board, moved(route.piece(), DOWN))
                    ? -1
                    : completedRows(board, route.piece()).size();
            if (rows > mostRows) {
                mostRows = rows;
                best = route;
            }
        }
        return best;
    }

    private static List<Cell> cells(String shape) {
        int stride = (shape + "/").indexOf('/') + 1;
        List<Cell> cells = new ArrayList<>();
        for (int at = shape.indexOf('#'); at >= 0; at = shape.indexOf('#', at + 1)) {
            cells.add(new Cell(at / stride, at % stride));
        }
        return cells;
    }

    private static List<Cell> moved(List<Cell> piece, Cell step) {
        List<Cell> moved = new ArrayList<>();
        for (Cell cell : piece) {
            moved.add(cell.plus(step));
        }
        return moved;
    }

    private static boolean fits(List<String> board, List<Cell> piece) {
        for (Cell cell : piece) {
            if (cell.row() >= ROWS || !board.get(cell.row()).startsWith("0", cell.column())) {
                return false;
            }
        }
        return true;
    }

    private static List<Integer> completedRows(List<String> board, List<Cell> piece) {
        int[] added = new int[ROWS];
        piece.forEach(cell -> added[cell.row()]++);
        List<Integer> completed = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            if (board.get(row).replace("1", "").length() == added[row]) {
                completed.add(row);
            }
        }
        return completed;
    }

    private static int corner(int index) {
        return MARGIN + index * CELL;
    }

    private static String square(Cell cell, String style) {
        return rect(corner(cell.column()), corner(cell.row()), CELL, CELL, style);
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
