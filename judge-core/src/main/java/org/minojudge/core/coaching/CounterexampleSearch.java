package org.minojudge.core.coaching;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.authoring.Parallel;
import org.minojudge.core.coaching.CaseOrder.Slot;
import org.minojudge.core.grading.Executable;
import org.minojudge.core.grading.JudgeFault;
import org.minojudge.core.grading.MachineFault;
import org.minojudge.core.verdict.Verdict;

/** One search for an input on which a submission fails: the samples, small inputs, large ones, and small ones again. */
final class CounterexampleSearch {
    /** Of a passed limit, only an endless loop shows on small inputs, and most show on any. */
    private static final int SMALL_BEFORE_LARGE = 8;

    /** Once a small input fails, a smaller one is sought for so many tries, and beyond them only early in the budget. */
    private static final int LEAST_TRIES_FOR_SMALLER = 8;

    private static final double BUDGET_FOR_SMALLER = 0.1;

    private static final int LARGE_SEEDS = 12;

    /** For a wrong answer every other large input is of a middling size, which is quicker and has more near misses. */
    private static final double MIDDLING = 0.02;

    private final Tools tools;
    private final CaseBank bank;
    private final CaseOrder schedule;
    private final Screening screening;
    private final Executable submission;
    private final SoughtFailure sought;
    private final Clock clock;
    private final Coach.Listener listener;
    private final Set<String> seen = ConcurrentHashMap.newKeySet();
    private final int firstLargeSeed;
    private final Deque<CaseRun> smallFailures = new ArrayDeque<>();
    private @Nullable Failure smallest;
    private @Nullable Large hardest;
    private volatile @Nullable Slot failedSlot;
    private int triesLeftForSmaller = LEAST_TRIES_FOR_SMALLER;
    private int tried;

    CounterexampleSearch(
            Tools tools,
            CaseBank bank,
            int round,
            Executable submission,
            SoughtFailure sought,
            Clock clock,
            Coach.Listener listener) {
        this.tools = tools;
        this.bank = bank;
        this.submission = submission;
        this.sought = sought;
        this.clock = clock;
        this.listener = listener;
        schedule = bank.origin.schedule(round);
        screening = new Screening(tools, submission);
        firstLargeSeed = round * LARGE_SEEDS;
    }

    /** A run on a large input, whose seed gives smaller ones of its kind. */
    record Large(CaseRun attempt, int seed) {}

    /** With the generator's size, which a sample and a large input lack. */
    private record Failure(CaseRun attempt, OptionalInt size) {
        boolean isBeatenBy(Case other, OptionalInt otherSize) {
            if (size.isPresent() && otherSize.isPresent() && !size.equals(otherSize)) {
                return otherSize.getAsInt() < size.getAsInt();
            }
            // Where all inputs are equally long, a small generated one has less in it than a sample.
            long bytes = attempt.tried().bytes();
            return other.bytes() < bytes || (other.bytes() == bytes && size.isEmpty() && otherSize.isPresent());
        }
    }

    /** The smallest failing input found. No case is begun after the budget is spent, but one under way is finished. */
    Optional<CaseRun> run(Duration budget) throws IOException, InterruptedException {
        Instant start = clock.instant();
        tools.validators.stopWhen(() -> !isBefore(start.plus(budget)));
        try {
            search(start, budget);
        } finally {
            tools.validators.stopWhen(() -> false);
        }
        return smallest();
    }

    private void search(Instant start, Duration budget) throws IOException, InterruptedException {
        Instant deadline = start.plus(budget);
        List<Boolean> failedSamples = Parallel.map(
                tools.samples,
                sample -> isBefore(deadline) && seen.add(sample.id()) && fails(sample, OptionalInt.empty()));
        if (failedSamples.contains(true)) {
            // Each further try would take the whole limit; and what is invented is no simpler than a sample that is cut
            // down.
            if (sought.isPassedLimit() || !bank.origin.isSetters()) {
                return;
            }
            schedule.endSoon();
        }
        Instant soon = start.plusMillis(Math.round(budget.toMillis() * BUDGET_FOR_SMALLER));
        trySmall(
                start.plus(budget.dividedBy(3)), soon, sought.isPassedLimit() ? SMALL_BEFORE_LARGE : Integer.MAX_VALUE);
        if (smallest().isEmpty()) {
            tryLarge(
                    sought.isPassedLimit()
                            ? deadline
                            : start.plus(budget.multipliedBy(2).dividedBy(3)));
        }
        if (smallest()
                .filter(found -> sought.isPassedLimit() || !found.tried().isSmall())
                .isEmpty()) {
            trySmall(deadline, soon, Integer.MAX_VALUE);
        }
    }

    synchronized Optional<CaseRun> smallest() {
        return Optional.ofNullable(smallest).map(Failure::attempt);
    }

    /** The smallest first, and then those that it took the place of. */
    synchronized List<CaseRun> smallFailures() {
        return List.copyOf(smallFailures);
    }

    /** Whether it is known to be right on a case without a run of its own. */
    boolean hasCleared(Case one) {
        return screening.hasCleared(one);
    }

    /** Of the latest small input that failed, unless only samples did. */
    Optional<Slot> failedSlot() {
        return Optional.ofNullable(failedSlot);
    }

    /** The large input that it failed on, or else the one that took it longest. */
    synchronized Optional<Large> hardest() {
        return Optional.ofNullable(hardest);
    }

    /** In stretches, each of which is first drafted and screened, and ends at a failure since that changes the order. */
    private void trySmall(Instant deadline, Instant soon, int most) throws IOException, InterruptedException {
        int left = most;
        while (isBefore(deadline) && !(sought.isPassedLimit() && smallest().isPresent())) {
            boolean hasFailed = !smallFailures().isEmpty();
            int wanted = hasFailed && !isBefore(soon) ? Math.min(left, triesLeftForSmaller) : left;
            List<Slot> stretch =
                    schedule.peek(Math.min(wanted, hasFailed ? LEAST_TRIES_FOR_SMALLER : SharedJvm.AT_ONCE));
            if (stretch.isEmpty()) {
                return;
            }
            screening.screen(bank.atHand(stretch));
            int taken = tryUntilAFailure(stretch, deadline);
            left -= taken;
            triesLeftForSmaller -= hasFailed ? taken : 0;
        }
    }

    /** Returns how many of the slots it took. */
    private int tryUntilAFailure(List<Slot> stretch, Instant deadline) throws IOException, InterruptedException {
        AtomicInteger taken = new AtomicInteger();
        AtomicBoolean failed = new AtomicBoolean();
        Parallel.map(
                stretch,
                turn -> inTime(deadline, () -> {
                    Slot slot = failed.get() ? null : schedule.nextOf(stretch).orElse(null);
                    if (slot != null) {
                        taken.incrementAndGet();
                        failed.compareAndSet(false, failsOn(slot));
                    }
                    return failed.get();
                }));
        return taken.get();
    }

    private boolean failsOn(Slot slot) throws IOException, InterruptedException {
        Optional<Case> fresh = bank.get(slot).filter(one -> seen.add(one.id()));
        schedule.report(slot, fresh.isPresent());
        if (fresh.isPresent() && screening.hasCleared(fresh.get())) {
            countTry();
        } else if (fresh.isPresent() && fails(fresh.get(), OptionalInt.of(slot.size()))) {
            schedule.shrink(slot);
            failedSlot = slot;
            return true;
        }
        return false;
    }

    private interface Try {
        boolean fails() throws IOException, InterruptedException;
    }

    private boolean inTime(Instant deadline, Try one) throws IOException, InterruptedException {
        try {
            return isBefore(deadline) && one.fails();
        } catch (Validators.Overdue late) {
            return false;
        }
    }

    private record LargeTurn(double share, int seed) {}

    /** The first failure ends the other runs, each of which might take the whole limit. */
    private void tryLarge(Instant deadline) throws IOException, InterruptedException {
        List<LargeTurn> turns = new ArrayList<>();
        for (int seed = firstLargeSeed; seed < firstLargeSeed + LARGE_SEEDS; seed++) {
            if (!sought.isPassedLimit()) {
                turns.add(new LargeTurn(MIDDLING, seed));
            }
            turns.add(new LargeTurn(1, seed));
        }
        if (sought.isPassedLimit() && bank.origin.isSetters() && isBefore(deadline)) {
            putLongestFirst(turns.subList(0, Math.min(turns.size(), 2 * Parallel.width())));
        }
        Parallel.any(turns, turn -> inTime(deadline, () -> smallest().isEmpty() && failsOn(turn)));
    }

    /** A generator's inputs of one size differ in length, and making one takes less time than a run that nearly fails. */
    private void putLongestFirst(List<LargeTurn> turns) throws IOException, InterruptedException {
        Map<LargeTurn, Long> bytes = new ConcurrentHashMap<>();
        Parallel.map(turns, turn -> {
            bytes.put(
                    turn,
                    bank.large(turn.share(), turn.seed())
                            .map(large -> large.one().bytes())
                            .orElse(0L));
            return turn;
        });
        turns.sort(Comparator.comparing((LargeTurn turn) -> bytes.getOrDefault(turn, 0L))
                .reversed());
    }

    private boolean failsOn(LargeTurn turn) throws IOException, InterruptedException {
        Optional<CaseBank.Sized> fresh = bank.large(turn.share(), turn.seed())
                .filter(large -> seen.add(large.one().id()));
        if (fresh.isPresent()) {
            attempt(fresh.get().one(), OptionalInt.empty())
                    .ifPresent(attempt -> keepIfHardest(new Large(attempt, turn.seed())));
        }
        return smallest().isPresent();
    }

    private synchronized void keepIfHardest(Large large) {
        CaseRun failure = smallest().orElse(null);
        if (hardest == null
                || large.attempt.equals(failure)
                || (failure == null
                        && large.attempt
                                        .result()
                                        .time()
                                        .compareTo(hardest.attempt.result().time())
                                > 0)) {
            hardest = large;
        }
    }

    private boolean fails(Case one, OptionalInt size) throws IOException, InterruptedException {
        return attempt(one, size).filter(sought::includes).isPresent();
    }

    /** Empty if the case was not worth a run, or has turned out to be of no use. */
    private Optional<CaseRun> attempt(Case one, OptionalInt size) throws IOException, InterruptedException {
        if (!wouldBeSmallest(one, size)) {
            return Optional.empty();
        }
        CaseRun attempt;
        try {
            attempt = tools.runner.run(submission, one);
        } catch (JudgeFault fault) {
            // A checker may fail on an input that no setter has foreseen, or on a draft that is invalid.
            if (fault instanceof MachineFault
                    || one.test().sample()
                    || (bank.origin.isSetters() && bank.isValid(one))) {
                throw fault;
            }
            return Optional.empty();
        }
        boolean doubted = sought.includes(attempt) && !isSound(one);
        synchronized (this) {
            countTry();
            if (sought.includes(attempt) && !doubted && wouldBeSmallest(one, size)) {
                smallest = new Failure(attempt, size);
                if (one.isSmall()) {
                    smallFailures.push(attempt);
                }
            }
        }
        return doubted ? Optional.empty() : Optional.of(attempt);
    }

    private synchronized void countTry() {
        listener.tried(++tried);
    }

    /** Whether a failure on it is sure to be the submission's. */
    private boolean isSound(Case one) throws IOException, InterruptedException {
        if (one.test().sample()) {
            return true;
        }
        if (bank.origin.isSetters()) {
            // A small case may be a draft.
            return !one.isSmall() || (bank.isValid(one) && tools.solvers.referenceAgreesOn(one));
        }
        // Between two accepted solutions, it is the disagreement itself that is sought.
        return sought.given() == Verdict.AC || tools.solvers.agreeOn(one);
    }

    private synchronized boolean wouldBeSmallest(Case one, OptionalInt size) {
        return smallest == null || smallest.isBeatenBy(one, size);
    }

    private boolean isBefore(Instant deadline) {
        return clock.instant().isBefore(deadline);
    }

    synchronized int tried() {
        return tried;
    }
}
