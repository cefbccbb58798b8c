package org.minojudge.core.coaching;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.minojudge.core.authoring.Parallel;
import org.minojudge.core.authoring.Workshop;
import org.minojudge.core.coaching.CaseOrder.Slot;
import org.minojudge.core.grading.Build;
import org.minojudge.core.grading.Executable;
import org.minojudge.core.problem.ExampleSubmission;
import org.minojudge.core.verdict.Verdict;

/**
 * Names the known mistake that a submission makes, by how it behaves: the same on the inputs that it failed, and on a
 * few probes that tell the mistakes which still fit apart from each other and from a right solution. Someone is waiting,
 * so probes are sought only for those, and most often there is just one.
 */
final class MistakeMatcher {
    private static final String RIGHT = Verdict.AC.name();

    /** One shared wrong output can be chance. */
    private static final int FAILURES_WANTED = 3;

    /** A program that is wrong often must not pass for one that is wrong now and then. */
    private static final int SUCCESSES_WANTED = 4;

    /** Some mistakes fail everywhere and some seldom, so after this many cases the least evidence will do. */
    private static final int CASES_FOR_ALL_NEEDS = 24;

    private static final int MOST_CASES = 128;

    private final List<ExampleSubmission> mistakes = new ArrayList<>();
    private final Map<Integer, Screening> screenings = new HashMap<>();
    private final Tools tools;
    private final Workshop workshop;
    private final CaseBank bank;
    private final CaseRunner runner;

    MistakeMatcher(Tools tools, CaseBank bank) {
        tools.problem.materials().submissions().stream()
                .filter(one -> !one.hints().isEmpty())
                .forEach(mistakes::add);
        this.tools = tools;
        workshop = tools.workshop;
        this.bank = bank;
        runner = tools.runner;
    }

    /**
     * The hints for the one mistake that fits; empty when none does, or several.
     *
     * @param search which has found the submission to fail on small inputs
     * @param failedSlot where one of those came from, if that is in the bank's own schedule
     */
    Map<String, String> match(Executable submission, CounterexampleSearch search, Optional<Slot> failedSlot)
            throws IOException, InterruptedException {
        List<Integer> alike = indices();
        Map<String, String> shown = new HashMap<>();
        for (CaseRun failure : search.smallFailures()) {
            String behaviour = failure.behaviour();
            alike = alike(alike, failure.tried(), behaviour);
            shown.put(failure.tried().id(), behaviour);
        }
        Probing probing = new Probing(alike, shown.keySet());
        failedSlot.ifPresent(probing.schedule::favour);
        while (probing.goesOn()) {
            List<Case> probes = probing.next().stream()
                    .filter(probe -> !shown.containsKey(probe.id()))
                    .toList();
            List<String> behaviours = Parallel.map(
                    probes,
                    probe -> search.hasCleared(probe)
                            ? RIGHT
                            : runner.run(submission, probe).behaviour());
            for (int index = 0; index < probes.size(); index++) {
                alike = alike(alike, probes.get(index), behaviours.get(index));
                shown.put(probes.get(index).id(), behaviours.get(index));
            }
            probing.keepOnly(alike);
        }
        boolean repeated = shown.values().stream()
                        .filter(behaviour -> !behaviour.equals(RIGHT))
                        .count()
                > 1;
        return alike.size() == 1 && repeated ? mistakes.get(alike.get(0)).hints() : Map.of();
    }

    /** Notes in the bank how the mistakes behave on their probes. */
    void prepare() throws IOException, InterruptedException {
        Probing probing = new Probing(indices(), Set.of());
        while (probing.goesOn()) {
            probing.next();
        }
    }

    private List<Integer> alike(List<Integer> candidates, Case one, String behaviour)
            throws IOException, InterruptedException {
        Map<Integer, String> theirs = behaviours(candidates, one);
        return candidates.stream()
                .filter(mistake -> behaviour.equals(theirs.get(mistake)))
                .toList();
    }

    /** A walk along the bank's cases, whose first ones a search has just made, until the probes are found. */
    private final class Probing {
        private final CaseOrder schedule = bank.origin.schedule(0);
        private final Set<String> seen = new HashSet<>();
        private final Set<String> failing;
        private final List<Need> needs = new ArrayList<>();
        private List<Slot> lookedAt = List.of();

        /** {@code failing} are the ids of cases on which all of the mistakes are known to fail. */
        Probing(List<Integer> wanted, Set<String> failing) {
            this.failing = new HashSet<>(failing);
            for (int mistake : wanted) {
                needs.addAll(Collections.nCopies(FAILURES_WANTED, new Need(List.of(mistake), false)));
                needs.addAll(Collections.nCopies(SUCCESSES_WANTED, new Need(List.of(mistake), true)));
                wanted.stream()
                        .filter(other -> other < mistake)
                        .forEach(other -> needs.add(new Need(List.of(other, mistake), false)));
            }
        }

        boolean goesOn() {
            return !needs.isEmpty() && seen.size() < MOST_CASES;
        }

        void keepOnly(List<Integer> wanted) {
            needs.removeIf(need -> !wanted.containsAll(need.mistakes()));
            if (wanted.size() == 1 && failing.size() > 1 && seen.size() >= CASES_FOR_ALL_NEEDS) {
                needs.clear();
            }
        }

        /** Not at first, since the favoured cases mostly fail and are often all that is needed. */
        private void lookAhead(List<Integer> concerned) throws IOException, InterruptedException {
            if (seen.isEmpty() || lookedAt.containsAll(schedule.peek(1))) {
                return;
            }
            lookedAt = schedule.peek(SharedJvm.AT_ONCE / 2);
            List<Case> ahead = bank.atHand(lookedAt);
            for (int mistake : concerned) {
                screen(mistake, ahead);
            }
        }

        /** The probes among the next few cases. */
        List<Case> next() throws IOException, InterruptedException {
            List<Integer> concerned = needs.stream()
                    .flatMap(need -> need.mistakes().stream())
                    .distinct()
                    .toList();
            lookAhead(concerned);
            List<Case> next = bank.next(schedule, seen);
            List<Case> fresh = valid(next);
            List<Map<Integer, String>> behaviours = Parallel.map(fresh, one -> behaviours(concerned, one));
            List<Case> probes = new ArrayList<>();
            for (int index = 0; index < fresh.size(); index++) {
                Map<Integer, String> theirs = behaviours.get(index);
                Set<Need> met =
                        needs.stream().filter(need -> need.isMetBy(theirs)).collect(Collectors.toSet());
                if (!met.isEmpty()) {
                    probes.add(fresh.get(index));
                    // A need is listed once for each probe that it wants, and this removes one such entry.
                    met.forEach(needs::remove);
                    if (!theirs.containsValue(RIGHT)) {
                        failing.add(fresh.get(index).id());
                    }
                }
            }
            needs.removeIf(need -> next.isEmpty() || (need.passing() && seen.size() >= CASES_FOR_ALL_NEEDS));
            return probes;
        }
    }

    /** Notes the cases that a mistake gets right, as far as one JVM can tell. */
    private void screen(int mistake, List<Case> cases) throws IOException, InterruptedException {
        List<Case> unknown = new ArrayList<>();
        for (Case one : cases) {
            if (bank.note(noteOn(one, mistake)).isEmpty()) {
                unknown.add(one);
            }
        }
        if (unknown.isEmpty() || !(workshop.solution(mistakes.get(mistake).program()) instanceof Build.Ready ready)) {
            return;
        }
        Screening screening = screenings.computeIfAbsent(mistake, same -> new Screening(tools, ready.executable()));
        screening.screen(unknown);
        for (Case one : unknown) {
            if (screening.hasCleared(one)) {
                bank.keepNote(noteOn(one, mistake), RIGHT);
            }
        }
    }

    private static String noteOn(Case one, int mistake) {
        return one.id() + "-" + mistake;
    }

    /** On an invalid draft, two programs with the same mistake may well differ. */
    private List<Case> valid(List<Case> cases) throws IOException, InterruptedException {
        return Parallel.map(cases, one -> bank.isValid(one) ? List.of(one) : List.<Case>of()).stream()
                .flatMap(List::stream)
                .toList();
    }

    /** For a probe on which one mistake fails, or passes; or on which two behave differently. */
    private record Need(List<Integer> mistakes, boolean passing) {
        boolean isMetBy(Map<Integer, String> behaviours) {
            String first = behaviours.get(mistakes.get(0));
            return mistakes.size() == 1
                    ? RIGHT.equals(first) == passing
                    : !Objects.equals(first, behaviours.get(mistakes.get(1)));
        }
    }

    private List<Integer> indices() {
        return IntStream.range(0, mistakes.size()).boxed().toList();
    }

    /** Without the mistakes whose language is not installed. */
    private Map<Integer, String> behaviours(List<Integer> wanted, Case one) throws IOException, InterruptedException {
        Map<Integer, String> behaviours = new ConcurrentHashMap<>();
        Parallel.map(wanted, mistake -> {
            String name = noteOn(one, mistake);
            String behaviour = bank.note(name).orElse(null);
            if (behaviour == null && workshop.solution(mistakes.get(mistake).program()) instanceof Build.Ready ready) {
                behaviour = runner.run(ready.executable(), one).behaviour();
                bank.keepNote(name, behaviour);
            }
            if (behaviour != null) {
                behaviours.put(mistake, behaviour);
            }
            return mistake;
        });
        return behaviours;
    }
}
