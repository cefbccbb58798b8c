import java.util.Random;

/** {@code Generator SEED SIZE} prints a grid whose longer side is SIZE. The seed picks the style. */
public class Generator {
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

    /** Up to this size, most styles keep to single digits, which a person can add up. */
    private static final int READABLE_SIZE = 8;

    /** The styles that follow the 19 in which one shape alone wins. */
    private enum Style {
        RANDOM,
        WIDE,
        TALL,
        LAST_ROW,
        LAST_COLUMN,
        LAST_CORNER,
        PEAKS,
        NEARLY_EQUAL
    }

    private final Random random;
    private final int size;
    private final int largest;

    private Generator(long seed, int size) {
        // Random starts alike for neighbouring seeds unless they are spread out first.
        this.random = new Random(seed * 0x9E3779B97F4A7C15L + size);
        this.size = size;
        this.largest = size <= READABLE_SIZE ? 9 : 1000;
    }

    public static void main(String[] args) {
        long seed = Long.parseLong(args[0]);
        int size = Integer.parseInt(args[1]);
        if (size < 4 || size > 500) {
            throw new IllegalArgumentException("SIZE must be from 4 to 500");
        }
        Generator generator = new Generator(seed, size);
        int style = Math.floorMod(seed, SHAPES.length + Style.values().length);
        print(
                style < SHAPES.length
                        ? generator.planted(SHAPES[style])
                        : generator.styled(Style.values()[style - SHAPES.length]));
    }

    private int[][] planted(String shape) {
        int other = between(4, size);
        int[][] grid = random.nextBoolean() ? background(size, other) : background(other, size);
        String[] picture = shape.split("/", -1);
        return plant(
                grid,
                between(0, grid.length - picture.length),
                between(0, grid[0].length - picture[0].length()),
                picture);
    }

    private int[][] styled(Style style) {
        return switch (style) {
            case RANDOM -> filled(size, size, 1, largest);
            case WIDE -> filled(4, size, 1, largest);
            case TALL -> filled(size, 4, 1, largest);
            case LAST_ROW -> plant(background(size, size), size - 1, 0, "####");
            case LAST_COLUMN -> plant(background(size, size), 0, size - 1, "#", "#", "#", "#");
            case LAST_CORNER -> plant(filled(size, size, 1, 3), size - 2, size - 3, "..#", "###");
            case PEAKS -> peaks();
            case NEARLY_EQUAL -> size < 6 ? filled(size, size, 8, 9) : filled(size, size, 999, 1000);
        };
    }

    /** High cells that touch only at corners reward a shape that falls apart or wraps round an edge. */
    private int[][] peaks() {
        int[][] grid = background(size, size);
        for (int row = 0; row < size; row++) {
            for (int column = row % 2; column < size; column += 2) {
                grid[row][column] = high();
            }
        }
        return grid;
    }

    /** Every planted cell is above every other cell, so no other placement reaches the same sum. */
    private int[][] plant(int[][] grid, int top, int left, String... picture) {
        for (int row = 0; row < picture.length; row++) {
            for (int column = 0; column < picture[row].length(); column++) {
                if (picture[row].charAt(column) == '#') {
                    grid[top + row][left + column] = high();
                }
            }
        }
        return grid;
    }

    private int[][] background(int rows, int columns) {
        return filled(rows, columns, 1, largest / 3);
    }

    private int[][] filled(int rows, int columns, int low, int high) {
        int[][] grid = new int[rows][columns];
        for (int[] line : grid) {
            for (int column = 0; column < columns; column++) {
                line[column] = between(low, high);
            }
        }
        return grid;
    }

    private int high() {
        return between(largest - largest / 4, largest);
    }

    private int between(int low, int high) {
        return low + random.nextInt(high - low + 1);
    }

    private static void print(int[][] grid) {
        StringBuilder text = new StringBuilder();
        text.append(grid.length).append(' ').append(grid[0].length).append('\n');
        for (int[] line : grid) {
            for (int column = 0; column < line.length; column++) {
                text.append(line[column]).append(column + 1 < line.length ? ' ' : '\n');
            }
        }
        System.out.print(text);
    }
}
