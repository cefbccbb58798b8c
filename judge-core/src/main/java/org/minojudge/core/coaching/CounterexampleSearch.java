package org.minojudge.core.coaching;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.authoring.Parallel;
import org.minojudge.core.coaching.Schedule.Slot;
import org.minojudge.core.grading.Executable;

/** One search for a small input on which a submission fails: the samples, then the schedule. */
final class CounterexampleSearch {
    private final CaseBank bank;
    private final Schedule schedule;
    private final Runner runner;
    private final Executable submission;
    private final Clock clock;
    private final Coach.Listener listener;
    private final Set<String> seen = ConcurrentHashMap.newKeySet();
    private @Nullable Failure smallest;
    private int tried;

    CounterexampleSearch(
            CaseBank bank,
            Schedule schedule,
            Runner runner,
            Executable submission,
            Clock clock,
            Coach.Listener listener) {
        this.bank = bank;
        this.schedule = schedule;
        this.runner = runner;
        this.submission = submission;
        this.clock = clock;
        this.listener = listener;
    }

    /** With the generator's size, which a sample lacks. */
    private record Failure(Attempt attempt, OptionalInt size) {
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
    Optional<Attempt> run(Duration budget) throws IOException, InterruptedException {
        Instant deadline = clock.instant().plus(budget);
        List<Boolean> failedSamples = Parallel.map(
                bank.samples(),
                sample -> isBefore(deadline) && seen.add(sample.id()) && fails(sample, OptionalInt.empty()));
        if (failedSamples.contains(true)) {
            schedule.endSoon();
        }
        Parallel.map(Collections.nCopies(Parallel.width(), deadline), until -> {
            followSchedule(until);
            return until;
        });
        return smallest();
    }

    synchronized Optional<Attempt> smallest() {
        return Optional.ofNullable(smallest).map(Failure::attempt);
    }

    private void followSchedule(Instant deadline) throws IOException, InterruptedException {
        for (Optional<Slot> next = schedule.next(); next.isPresent() && isBefore(deadline); next = schedule.next()) {
            Slot slot = next.get();
            Optional<Case> fresh = bank.get(slot).filter(one -> seen.add(one.id()));
            schedule.report(slot, fresh.isPresent());
            if (fresh.isPresent() && fails(fresh.get(), OptionalInt.of(slot.size()))) {
                schedule.shrink(slot);
            }
        }
    }

    private boolean fails(Case one, OptionalInt size) throws IOException, InterruptedException {
        if (!wouldBeSmallest(one, size)) {
            return false;
        }
        Attempt attempt = runner.run(submission, one);
        synchronized (this) {
            listener.tried(++tried);
            if (attempt.failed() && wouldBeSmallest(one, size)) {
                smallest = new Failure(attempt, size);
            }
        }
        return attempt.failed();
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
