import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** {@code Generator SEED SIZE} prints cases whose largest N is SIZE. The seed picks the style. */
public class Generator {
    /** The 13 legal shapes, then the 6 mirror images that a solver must not use. */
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

    private static final int LEGAL_SHAPES = 13;
    private static final int LIMIT = 1_000_000;
    private static final int MOST_CASES = 30;
    private static final int MOST_NUMBERS = 100_000;

    /** Up to this size, most styles keep to single digits and one or two cases. */
    private static final int READABLE_SIZE = 8;

    /** The styles that follow the 19 in which one shape is planted. */
    private enum Style {
        NEGATIVE,
        FALLING,
        MIXED,
        SPACED,
        MIRRORS,
        CORNERS,
        LOWEST,
        MANY
    }

    private final Random random;
    private final int size;
    private final int largest;
    private final List<int[][]> cases = new ArrayList<>();
    private boolean spaced;

    private Generator(long seed, int size) {
        // Random starts alike for neighbouring seeds unless they are spread out first.
        this.random = new Random(seed * 0x9E3779B97F4A7C15L + size);
        this.size = size;
        this.largest = size <= READABLE_SIZE ? 9 : LIMIT;
    }

    public static void main(String[] args) {
        long seed = Long.parseLong(args[0]);
        int size = Integer.parseInt(args[1]);
        if (size < 4 || size > 100) {
            throw new IllegalArgumentException("SIZE must be from 4 to 100");
        }
        Generator generator = new Generator(seed, size);
        int style = Math.floorMod(seed, SHAPES.length + Style.values().length);
        if (style < SHAPES.length) {
            generator.plantAnywhere(SHAPES[style]);
        } else {
            generator.add(Style.values()[style - SHAPES.length]);
        }
        generator.print();
    }

    private void add(Style style) {
        boolean readable = size <= READABLE_SIZE;
        switch (style) {
            case NEGATIVE -> fill(-largest, -1);
            case FALLING -> {
                fill(largest / 2 + 1, largest);
                fill(0, largest / 2);
            }
            case MIXED -> mixed();
            case SPACED -> {
                spaced = true;
                mixed();
            }
            case MIRRORS -> {
                for (int shape = readable ? SHAPES.length - 1 : LEGAL_SHAPES; shape < SHAPES.length; shape++) {
                    plantAnywhere(SHAPES[shape]);
                }
            }
            case CORNERS -> {
                plant(size - 1, size - 4, "####");
                if (!readable) {
                    plant(size - 4, size - 1, "#", "#", "#", "#");
                    plant(0, 0, "##", "##");
                    plant(size - 2, size - 2, "##", "##");
                }
            }
            case LOWEST -> {
                // From size 6 on, this also catches a best sum that starts at -1,000,000.
                int lowest = size < 6 ? -largest : -LIMIT;
                fill(lowest, lowest);
            }
            case MANY -> {
                int count = readable ? 2 : Math.min(MOST_CASES, MOST_NUMBERS / (size * size));
                for (int made = 0; made < count; made++) {
                    mixed();
                }
            }
        }
    }

    /** The best sum is never negative here, so that a wrong start shows on a grid that is plainly all negative. */
    private void mixed() {
        int[][] grid = fill(-largest, largest);
        int top = between(0, size - 2);
        int left = between(0, size - 2);
        for (int cell = 0; cell < 4; cell++) {
            grid[top + cell / 2][left + cell % 2] = between(0, largest / 3);
        }
    }

    private void plantAnywhere(String shape) {
        String[] picture = shape.split("/", -1);
        plant(between(0, size - picture.length), between(0, size - picture[0].length()), picture);
    }

    /** Every planted cell is above every other cell, so no other placement reaches the same sum. */
    private void plant(int top, int left, String... picture) {
        int[][] grid = fill(size <= READABLE_SIZE ? 0 : -largest, largest / 3);
        for (int row = 0; row < picture.length; row++) {
            for (int column = 0; column < picture[row].length(); column++) {
                if (picture[row].charAt(column) == '#') {
                    grid[top + row][left + column] = between(largest - largest / 4, largest);
                }
            }
        }
    }

    private int[][] fill(int low, int high) {
        int[][] grid = new int[size][size];
        for (int[] line : grid) {
            for (int column = 0; column < size; column++) {
                line[column] = between(low, high);
            }
        }
        cases.add(grid);
        return grid;
    }

    private int between(int low, int high) {
        return low + random.nextInt(high - low + 1);
    }

    private void print() {
        StringBuilder text = new StringBuilder();
        for (int[][] grid : cases) {
            text.append(size).append('\n');
            for (int[] line : grid) {
                text.append(line[0]);
                for (int column = 1; column < size; column++) {
                    text.append(" ".repeat(spaced ? between(1, 4) : 1)).append(line[column]);
                }
                text.append('\n');
            }
        }
        System.out.print(text.append("0\n"));
    }
}
