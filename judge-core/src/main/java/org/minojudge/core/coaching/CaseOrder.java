package org.minojudge.core.coaching;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.minojudge.core.problem.Materials.Generator;

/**
 * The order in which a generator is asked for inputs. It is the same for every first search, so that they share a
 * bank. Each later round has seeds of its own. Thread-safe.
 *
 * <p>A pass begins with the smallest size and goes up. But many mistakes need a little room to show, and trying every
 * size on the way would take too long, so a scout a few sizes ahead takes turns with the smallest. Once an input fails,
 * the search comes back down. Seeds are consecutive, since generators tend to pick a style by the remainder.
 */
final class CaseOrder {
    private static final int PASSES = 4;
    private static final int SCOUT_AHEAD = 5;
    private static final int SEEDS_AT_THE_START = 32;
    private static final int SEEDS_ON_THE_WAY_UP = 8;

    /** Away from the low seeds that setters use for hidden tests, which would only be thrown out. */
    private static final int FIRST_SEED = 271_000;

    /** More than a schedule uses, even with the widest range of sizes. */
    private static final int SEEDS_OF_A_ROUND = 1000;

    /** After so many inputs in a row that are repeats or too large, a size is given up. */
    private static final int MOST_USELESS = 8;

    /** Inventing gets better with each refusal, so it is given up later. */
    private static final int MOST_USELESS_INVENTED = 30;

    /** Once an input fails, the learner is waiting, and a smaller one is worth only so many more tries. */
    private static final int SHRINKING = 36;

    private static final int SIZES_FAVOURED = 4;

    record Slot(int size, int seed) {}

    private final List<Integer> sizes = new ArrayList<>();
    private final Deque<Slot> slots = new ArrayDeque<>();
    private final Map<Integer, Integer> uselessInARow = new HashMap<>();
    private final Set<Slot> given = new HashSet<>();
    private int ceiling = Integer.MAX_VALUE;
    private int mostUseless = MOST_USELESS;
    private int allowance = Integer.MAX_VALUE;

    /** For inputs that come in no order of size. It ends at the first that fails. */
    static CaseOrder ofOneSize(int round) {
        CaseOrder schedule = new CaseOrder();
        schedule.sizes.add(0);
        schedule.mostUseless = MOST_USELESS_INVENTED;
        IntStream.range(0, SEEDS_OF_A_ROUND)
                .forEach(turn -> schedule.slots.add(new Slot(0, FIRST_SEED + round * SEEDS_OF_A_ROUND + turn)));
        return schedule;
    }

    private CaseOrder() {}

    CaseOrder(Generator generator, int round) {
        int firstSeed = FIRST_SEED + round * SEEDS_OF_A_ROUND;
        long size = generator.minSize();
        while (size < generator.maxSize()) {
            sizes.add((int) size);
            size += sizes.size() <= SCOUT_AHEAD ? 1 : Math.max(1, size / 2);
        }
        sizes.add(generator.maxSize());
        int scout = sizes.get(Math.min(SCOUT_AHEAD, sizes.size() - 1));
        Set<Slot> order = new LinkedHashSet<>();
        for (int pass = 0; pass < PASSES; pass++) {
            for (int turn = 0; turn < SEEDS_AT_THE_START; turn++) {
                int seed = firstSeed + pass * SEEDS_AT_THE_START + turn;
                order.add(new Slot(sizes.get(0), seed));
                order.add(new Slot(scout, seed));
            }
            for (int rung = 1; rung < sizes.size(); rung++) {
                for (int turn = 0; turn < SEEDS_ON_THE_WAY_UP; turn++) {
                    order.add(new Slot(sizes.get(rung), firstSeed + (pass + rung) * SEEDS_ON_THE_WAY_UP + turn));
                }
            }
        }
        slots.addAll(order);
    }

    synchronized Optional<Slot> next() {
        Optional<Slot> slot = allowance-- > 0 ? Optional.ofNullable(slots.poll()) : Optional.empty();
        slot.ifPresent(given::add);
        return slot;
    }

    /** Empty also when the next one is not among these. */
    synchronized Optional<Slot> nextOf(List<Slot> expected) {
        return !slots.isEmpty() && expected.contains(slots.peek()) ? next() : Optional.empty();
    }

    synchronized List<Slot> next(int count) {
        return IntStream.range(0, count)
                .mapToObj(unused -> next())
                .flatMap(Optional::stream)
                .toList();
    }

    /** The slots that come next, unless the order changes. */
    synchronized List<Slot> peek(int count) {
        return slots.stream().limit(Math.max(0, Math.min(count, allowance))).toList();
    }

    synchronized void report(Slot slot, boolean useful) {
        if (useful) {
            uselessInARow.remove(slot.size());
        } else if (uselessInARow.merge(slot.size(), 1, Integer::sum) == mostUseless) {
            slots.removeIf(other -> other.size() == slot.size());
        }
    }

    /** A sample has failed. Its size is unknown, so the scout keeps its turns. */
    synchronized void endSoon() {
        allowance = Math.min(allowance, 2 * SEEDS_AT_THE_START);
    }

    /** A seed that has exposed a mistake is the likeliest to do so again, so it comes first with the next sizes. */
    synchronized void favour(Slot failed) {
        List<Slot> alike = sizes.stream()
                .filter(size -> size > failed.size())
                .limit(SIZES_FAVOURED)
                .map(size -> new Slot(size, failed.seed()))
                .toList();
        slots.removeAll(alike);
        for (int index = alike.size() - 1; index >= 0; index--) {
            slots.addFirst(alike.get(index));
        }
    }

    /** From now on only smaller sizes come, first of all with the seed that has just exposed a fault. */
    synchronized void shrink(Slot failed) {
        allowance = Math.min(allowance, SHRINKING);
        ceiling = Math.min(ceiling, failed.size());
        for (int rung = sizes.size() - 1; rung >= 0; rung--) {
            Slot alike = new Slot(sizes.get(rung), failed.seed());
            if (alike.size() < ceiling && !given.contains(alike)) {
                slots.remove(alike);
                slots.addFirst(alike);
            }
        }
        slots.removeIf(slot -> slot.size() >= ceiling);
    }
}
