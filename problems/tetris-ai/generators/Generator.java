import java.util.Arrays;
import java.util.Random;

/**
 * {@code Generator SEED SIZE} prints a board with SIZE rows that are not empty. The seed picks the style.
 *
 * <p>A random board hardly ever tells two solvers apart. So most styles carve a piece's path out of solid rows, again
 * and again, until a solver with the style's mistake gets the board wrong. If the size is too small for that, the last
 * board is printed. A row is a bit mask of its filled cells.
 */
public class Generator {
    /** The last six are the mirror images of J and Z. */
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
    private static final int FULL = (1 << COLUMNS) - 1;

    /** The rules that a solver follows. The first is right; as styles, the others each expose one mistake. */
    private enum Rules {
        RIGHT,
        NO_SLIDES,
        NO_LEFT,
        NO_RIGHT,
        ANY_HOLE,
        MID_AIR,
        UPWARD
    }

    private final Random random;
    private final int size;
    private final int[][] shapes = new int[SHAPES.length][];

    /** Has full rows below the board, as its floor. */
    private final int[] board = new int[ROWS + 4];

    private Generator(long seed, int size) {
        // Random starts alike for neighbouring seeds unless they are spread out first.
        this.random = new Random(seed * 0x9E3779B97F4A7C15L + size);
        this.size = size;
        for (int shape = 0; shape < shapes.length; shape++) {
            String[] picture = SHAPES[shape].replace('#', '1').replace('.', '0').split("/", -1);
            shapes[shape] = new int[picture.length];
            for (int row = 0; row < picture.length; row++) {
                shapes[shape][row] = Integer.parseInt(picture[row], 2);
            }
        }
    }

    public static void main(String[] args) {
        long seed = Long.parseLong(args[0]);
        int size = Integer.parseInt(args[1]);
        if (size < 0 || size > 16) {
            throw new IllegalArgumentException("SIZE must be from 0 to 16");
        }
        Generator generator = new Generator(seed, size);
        int style = Math.floorMod(seed, SHAPES.length + Rules.values().length + 1);
        if (style < SHAPES.length) {
            generator.needing(style);
        } else if (style < SHAPES.length + Rules.values().length) {
            generator.exposing(Rules.values()[style - SHAPES.length]);
        } else {
            generator.scattered();
        }
        for (int row = 0; row < ROWS; row++) {
            System.out.print(
                    Integer.toBinaryString(generator.board[row] + FULL + 1).substring(1) + "\n");
        }
    }

    /** Many styles cannot succeed on a low board, so little time is spent there. */
    private int attempts() {
        return Math.min(20_000, 100 * size * size * size);
    }

    /** A board on which this shape completes more rows than any other. */
    private void needing(int shape) {
        for (int attempt = 0; attempt <= attempts(); attempt++) {
            carve(shapes[shape], Rules.RIGHT);
            int rows = mostRows(shapes[shape], Rules.RIGHT);
            if (rows > 0 && !anotherCompletes(shapes[shape], rows)) {
                return;
            }
        }
    }

    private void exposing(Rules rules) {
        // Five rows are enough for every mistake, but the way up is rare in so few.
        int attempts = size < 5 ? attempts() : 200_000;
        for (int attempt = 0; attempt <= attempts; attempt++) {
            int[] shape = shapes[random.nextInt(shapes.length)];
            carve(shape, rules);
            if (rules == Rules.RIGHT
                    || (mostRows(shape, rules) != mostRows(shape, Rules.RIGHT)
                            && answer(rules) != answer(Rules.RIGHT))) {
                return;
            }
        }
    }

    /** Rows with a few gaps each, and empty rows between them, so that some cells float. */
    private void scattered() {
        Arrays.fill(board, ROWS, board.length, FULL);
        int span = Math.min(16, size + 2);
        for (int made = 0; made < size; ) {
            int row = ROWS - 1 - random.nextInt(span);
            if (board[row] == 0) {
                board[row] = FULL & ~(between(1, 7) << random.nextInt(COLUMNS - 2));
                made++;
            }
        }
    }

    /** Clears a resting place in solid rows, and then a way to it, backwards from there to the open air. */
    private void carve(int[] shape, Rules rules) {
        int surface = ROWS - size;
        Arrays.fill(board, 0, surface, 0);
        Arrays.fill(board, surface, board.length, FULL);
        int lowest = ROWS - shape.length;
        // The deeper of two draws leaves more room for a winding way.
        int top = lowest - Math.min(random.nextInt(size + 1), random.nextInt(size + 1));
        int lastShift = COLUMNS - width(shape);
        int shift = between(0, lastShift);
        int firstRow = top;
        clear(shape, top, shift);
        if (rules == Rules.MID_AIR && top < lowest) {
            clear(shape, top + 1, shift);
        }
        boolean mayDip = rules == Rules.UPWARD;
        while (rules != Rules.ANY_HOLE && top + shape.length > surface) {
            for (int steps = between(1, 3); steps > 0 && top > 0; steps--) {
                clear(shape, --top, shift);
            }
            shift = slide(shape, top, shift, random.nextInt(3) == 0 ? shift : between(0, lastShift));
            if (mayDip && top < lowest) {
                mayDip = false;
                clear(shape, ++top, shift);
                shift = slide(shape, top, shift, between(0, lastShift));
            }
        }
        for (int row = surface; row < ROWS; row++) {
            boolean spare = row < firstRow || row >= firstRow + shape.length;
            if (board[row] == FULL || random.nextInt(spare ? 2 : 6) == 0) {
                board[row] &= ~(1 << random.nextInt(COLUMNS));
            }
            if (board[row] == 0) {
                board[row] = 1 << random.nextInt(COLUMNS);
            }
        }
    }

    private int slide(int[] shape, int top, int from, int to) {
        for (int shift = Math.min(from, to); shift <= Math.max(from, to); shift++) {
            clear(shape, top, shift);
        }
        return to;
    }

    private void clear(int[] shape, int top, int shift) {
        for (int row = 0; row < shape.length; row++) {
            board[top + row] &= ~(shape[row] << shift);
        }
    }

    private boolean anotherCompletes(int[] except, int rows) {
        for (int[] shape : shapes) {
            if (!Arrays.equals(shape, except) && mostRows(shape, Rules.RIGHT) >= rows) {
                return true;
            }
        }
        return false;
    }

    private int answer(Rules rules) {
        int best = 0;
        for (int[] shape : shapes) {
            best = Math.max(best, mostRows(shape, rules));
        }
        return best;
    }

    private int mostRows(int[] shape, Rules rules) {
        // Bit s of free[top] says that the shape fits there when shifted s columns from the right wall.
        int[] free = new int[ROWS + 1];
        int start = Math.max(0, ROWS - size - 4);
        for (int top = start; top < ROWS; top++) {
            free[top] = FULL;
            for (int row = 0; row < shape.length; row++) {
                for (int cells = shape[row]; cells != 0; cells &= cells - 1) {
                    free[top] &= (FULL & ~board[top + row]) >> Integer.numberOfTrailingZeros(cells);
                }
            }
        }
        int[] reached = rules == Rules.ANY_HOLE ? free : reach(free, start, rules);
        int best = 0;
        for (int top = start; top < ROWS; top++) {
            int stops = rules == Rules.MID_AIR ? reached[top] : reached[top] & ~free[top + 1];
            for (; stops != 0; stops &= stops - 1) {
                int completed = 0;
                for (int row = 0; row < shape.length; row++) {
                    if ((board[top + row] | (shape[row] << Integer.numberOfTrailingZeros(stops))) == FULL) {
                        completed++;
                    }
                }
                best = Math.max(best, completed);
            }
        }
        return best;
    }

    private static int[] reach(int[] free, int start, Rules rules) {
        int[] reached = new int[ROWS + 1];
        reached[start] = free[start];
        boolean left = rules != Rules.NO_SLIDES && rules != Rules.NO_LEFT;
        boolean right = rules != Rules.NO_SLIDES && rules != Rules.NO_RIGHT;
        for (int top = start + 1; top < ROWS; ) {
            int here = reached[top];
            int next = here | reached[top - 1] | (left ? here << 1 : 0) | (right ? here >> 1 : 0);
            reached[top] = (rules == Rules.UPWARD ? next | reached[top + 1] : next) & free[top];
            if (reached[top] == here) {
                top++;
            } else if (rules == Rules.UPWARD && top > start + 1) {
                top--;
            }
        }
        return reached;
    }

    private static int width(int[] shape) {
        int cells = 0;
        for (int row : shape) {
            cells |= row;
        }
        return Integer.bitCount(cells);
    }

    private int between(int low, int high) {
        return low + random.nextInt(high - low + 1);
    }
}
