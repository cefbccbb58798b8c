import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * {@code Generator SEED SIZE} prints a picture of SIZE rectangles. The seed picks the style.
 *
 * <p>A layout is two orders, of the vertical edges and of the horizontal ones. Edges 2i and 2i + 1 are rectangle i's.
 * Layouts are drawn until four kinds suffice and the style is met, and only then are the edges given their spacing.
 */
public class Generator {
    private static final int MOST_CELLS = 80;
    private static final int KINDS = 4;
    private static final int ATTEMPTS = 50_000;

    private enum Style {
        RANDOM,
        NESTED,
        GREEDY_FAILS,
        TIGHT,
        DENSE,
        CHAIN,
        APART,
        NESTED_AND_CROSSED,
        GREEDY_FAILS_TIGHT,
        STRETCHED
    }

    private record Rectangle(int top, int left, int bottom, int right) {
        boolean crosses(Rectangle other) {
            boolean apart = right < other.left || other.right < left || bottom < other.top || other.bottom < top;
            return !apart && !contains(other) && !other.contains(this);
        }

        boolean contains(Rectangle other) {
            return top < other.top && left < other.left && other.bottom < bottom && other.right < right;
        }
    }

    private final Random random;
    private final int size;
    private final int[] columns;
    private final int[] rows;

    private Generator(long seed, int size) {
        // Random starts alike for neighbouring seeds unless they are spread out first.
        this.random = new Random(seed * 0x9E3779B97F4A7C15L + size);
        this.size = size;
        this.columns = new int[2 * size];
        this.rows = new int[2 * size];
    }

    public static void main(String[] args) {
        long seed = Long.parseLong(args[0]);
        int size = Integer.parseInt(args[1]);
        if (size < 1 || size > 12) {
            throw new IllegalArgumentException("SIZE must be from 1 to 12");
        }
        Generator generator = new Generator(seed, size);
        Style style = Style.values()[Math.floorMod(seed, Style.values().length)];
        generator.layOut(style);
        generator.space(style);
        for (char[] line : generator.draw()) {
            System.out.print(new String(line) + "\n");
        }
    }

    private void layOut(Style style) {
        for (int attempt = 0; ; attempt++) {
            order(columns, style);
            order(rows, style == Style.APART ? Style.RANDOM : style);
            int[] crossed = crossed();
            if ((attempt >= ATTEMPTS || meets(style, crossed)) && choose(crossed, new int[KINDS], 0, true)) {
                return;
            }
        }
    }

    private boolean meets(Style style, int[] crossed) {
        return switch (style) {
            // The first free kind is always good enough for fewer than six rectangles.
            case GREEDY_FAILS, GREEDY_FAILS_TIGHT -> size < 6 || !choose(crossed, new int[KINDS], 0, false);
            case DENSE ->
                Arrays.stream(crossed).map(Integer::bitCount).sum() >= Math.min(size * (size - 1) / 2, 3 * size - 3);
            default -> true;
        };
    }

    /** Puts the edges two cells apart, in an order that suits the style. */
    private void order(int[] edges, Style style) {
        for (int edge = 0; edge < edges.length; edge++) {
            int index = edge / 2;
            boolean first = edge % 2 == 0;
            int place = switch (style) {
                case NESTED, NESTED_AND_CROSSED -> first ? index : edges.length - 1 - index;
                case CHAIN -> first ? Math.max(0, edge - 1) : Math.min(edges.length - 1, edge + 1);
                default -> edge;
            };
            edges[edge] = 2 * place;
        }
        switch (style) {
            case NESTED, CHAIN, APART -> {}
            case NESTED_AND_CROSSED -> swap(edges, random.nextInt(edges.length), random.nextInt(edges.length));
            default -> {
                for (int edge = 1; edge < edges.length; edge++) {
                    swap(edges, edge, random.nextInt(edge + 1));
                }
            }
        }
    }

    private static void swap(int[] edges, int first, int second) {
        int kept = edges[first];
        edges[first] = edges[second];
        edges[second] = kept;
    }

    /** For each rectangle from left to right, a bit mask of the earlier ones that it crosses. */
    private int[] crossed() {
        List<Rectangle> rectangles = rectangles();
        int[] crossed = new int[size];
        for (int index = 0; index < size; index++) {
            for (int earlier = 0; earlier < index; earlier++) {
                if (rectangles.get(index).crosses(rectangles.get(earlier))) {
                    crossed[index] |= 1 << earlier;
                }
            }
        }
        return crossed;
    }

    /** Whether the rectangles from index on can get kinds. Each kind has a bit mask of those that hold it. */
    private static boolean choose(int[] crossed, int[] holders, int index, boolean backtrack) {
        if (index == crossed.length) {
            return true;
        }
        for (int kind = 0; kind < KINDS; kind++) {
            if ((holders[kind] & crossed[index]) == 0) {
                holders[kind] += 1 << index;
                boolean done = choose(crossed, holders, index + 1, backtrack);
                holders[kind] -= 1 << index;
                // Kinds that are still unused are alike, so only the first of them is worth a try.
                if (done || !backtrack || holders[kind] == 0) {
                    return done;
                }
            }
        }
        return false;
    }

    private void space(Style style) {
        switch (style) {
            case TIGHT, GREEDY_FAILS_TIGHT, APART -> {
                squeeze(rows, 2);
                squeeze(columns, 1);
                squeeze(rows, 1);
            }
            case STRETCHED -> {
                stretch(rows);
                stretch(columns);
            }
            default -> {}
        }
    }

    /** Narrows each gap that is still two cells wide, where the picture stays legal. */
    private void squeeze(int[] edges, int cells) {
        for (int place = last(edges); place > 0; place--) {
            int after = place;
            if (Arrays.stream(edges).anyMatch(edge -> edge == after)
                    && Arrays.stream(edges).noneMatch(edge -> edge == after - 1)) {
                int[] before = edges.clone();
                shift(edges, place, -cells);
                if (!isLegal()) {
                    System.arraycopy(before, 0, edges, 0, edges.length);
                }
                place--;
            }
        }
    }

    private void stretch(int[] edges) {
        while (last(edges) + 1 < Math.min(MOST_CELLS, 7 * size)) {
            shift(edges, 1 + random.nextInt(last(edges)), 1);
        }
    }

    private static void shift(int[] edges, int from, int cells) {
        Arrays.setAll(edges, edge -> edges[edge] >= from ? edges[edge] + cells : edges[edge]);
    }

    private static int last(int[] edges) {
        return Arrays.stream(edges).max().orElseThrow();
    }

    /** No two horizontal edges overlap, and no two + touch. */
    private boolean isLegal() {
        for (int edge = 0; edge < rows.length; edge++) {
            for (int other = 0; other < edge; other++) {
                if (rows[edge] == rows[other]
                        && low(columns, edge / 2) < high(columns, other / 2)
                        && low(columns, other / 2) < high(columns, edge / 2)) {
                    return false;
                }
            }
        }
        char[][] picture = draw();
        for (int row = 1; row < picture.length; row++) {
            for (int column = 1; column < picture[0].length; column++) {
                String square = new String(picture[row - 1], column - 1, 2) + new String(picture[row], column - 1, 2);
                if (square.indexOf('+') != square.lastIndexOf('+')) {
                    return false;
                }
            }
        }
        return true;
    }

    private char[][] draw() {
        char[][] picture = new char[last(rows) + 1][last(columns) + 1];
        for (char[] line : picture) {
            Arrays.fill(line, ' ');
        }
        for (int edge = 0; edge < rows.length; edge++) {
            Arrays.fill(picture[rows[edge]], low(columns, edge / 2), high(columns, edge / 2) + 1, '-');
        }
        for (int edge = 0; edge < columns.length; edge++) {
            for (int row = low(rows, edge / 2); row <= high(rows, edge / 2); row++) {
                picture[row][columns[edge]] = picture[row][columns[edge]] == '-' ? '+' : '|';
            }
        }
        return picture;
    }

    private List<Rectangle> rectangles() {
        List<Rectangle> rectangles = new ArrayList<>();
        for (int index = 0; index < size; index++) {
            rectangles.add(
                    new Rectangle(low(rows, index), low(columns, index), high(rows, index), high(columns, index)));
        }
        rectangles.sort(Comparator.comparingInt(Rectangle::left));
        return rectangles;
    }

    private static int low(int[] edges, int rectangle) {
        return Math.min(edges[2 * rectangle], edges[2 * rectangle + 1]);
    }

    private static int high(int[] edges, int rectangle) {
        return Math.max(edges[2 * rectangle], edges[2 * rectangle + 1]);
    }
}
