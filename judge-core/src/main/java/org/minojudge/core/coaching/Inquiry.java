package org.minojudge.core.coaching;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.authoring.AuthoringException;
import org.minojudge.core.coaching.Help.Outcome;
import org.minojudge.core.coaching.diagnosis.Diagnosis;
import org.minojudge.core.coaching.diagnosis.Growth;
import org.minojudge.core.coaching.diagnosis.SizedInput;
import org.minojudge.core.coaching.inputs.Reductions;
import org.minojudge.core.compare.TokenComparison;
import org.minojudge.core.grading.Executable;
import org.minojudge.core.grading.JudgeFault;
import org.minojudge.core.language.Source;
import org.minojudge.core.problem.Checker;
import org.minojudge.core.problem.Limits;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.verdict.TestResult;
import org.minojudge.core.verdict.Verdict;

/** Answers one question about a submission: finds a failing input, shrinks it, and says what is wrong. */
record Inquiry(
        Tools tools,
        CaseBank bank,
        SoughtFailure sought,
        int round,
        Duration budget,
        Executable submission,
        Clock clock,
        Coach.Listener listener) {
    /** A generator's smallest inputs are made to be read, and are shown as they are. */
    private static final int READABLE_BYTES = 1024;

    private static final Duration SHRINKING_SMALL = Duration.ofSeconds(4);
    private static final Duration SHRINKING_LARGE = Duration.ofSeconds(8);

    /** While an endless run's input is shrunk, this stands in for the time limit. */
    private static final Duration SEEMS_ENDLESS = Duration.ofMillis(300);

    private static final int CLOSE_SIZES = 12;

    /** Without the source, it ends at the input. */
    Help answer(@Nullable Source source) throws IOException, InterruptedException {
        // Rounds have no end, so the later ones' cases go with the workshop and the bank stays bounded.
        CaseBank tried = round == 0
                ? bank
                : new CaseBank(tools, bank.origin, tools.workshop.newFile().resolveSibling("cases"));
        CounterexampleSearch search =
                new CounterexampleSearch(tools, tried, round, submission, sought, clock, listener);
        Optional<CaseRun> failure;
        try {
            failure = search.run(budget);
        } catch (RuntimeException fault) {
            // An input that was found before the fault is still a true one.
            failure = search.smallest();
            if (failure.isEmpty() && fault instanceof JudgeFault) {
                throw fault;
            }
            if (failure.isEmpty()) {
                return Help.without(Outcome.FAILED, search.tried(), causeOf(fault));
            }
        }
        CaseRun shown = failure.orElse(null);
        String setback = "";
        try {
            shown = shown == null ? null : shrunk(shown);
        } catch (RuntimeException | OutOfMemoryError fault) {
            setback = causeOf(fault);
        }
        Counterexample found = shown == null ? null : describe(shown);
        if (shown != null && found != null) {
            listener.found(found);
            found = illustrated(found, shown);
        }
        Outcome outcome = found == null ? Outcome.NOT_FOUND : Outcome.FOUND;
        Map<String, String> hints = Map.of();
        if (source == null) {
            return new Help(outcome, search.tried(), found, hints, null, null, setback);
        }
        Diagnosis diagnosis = null;
        try {
            diagnosis = shown == null ? null : diagnose(source, shown);
            // A mistake is known by what it prints, and each probe of an endless one would take the whole limit.
            if (failure.isPresent() && failure.get().tried().isSmall() && !sought.isPassedLimit()) {
                listener.explained(new Help(outcome, search.tried(), found, hints, diagnosis, null, ""));
                hints = new MistakeMatcher(tools, bank)
                        .match(submission, search, search.failedSlot().filter(slot -> round == 0));
            }
            Help help = new Help(outcome, search.tried(), found, hints, diagnosis, null, setback);
            CaseRun explained = shown;
            Optional<CounterexampleSearch.Large> hardest = search.hardest()
                    .filter(large -> sought.isPassedLimit()
                            && (explained == null || large.attempt().equals(explained)));
            if (hardest.isEmpty()) {
                return help;
            }
            listener.explained(help);
            return new Help(
                    outcome,
                    search.tried(),
                    found,
                    hints,
                    diagnosis,
                    growth(tried, hardest.get().seed()),
                    setback);
        } catch (RuntimeException | OutOfMemoryError fault) {
            return new Help(outcome, search.tried(), found, hints, diagnosis, null, causeOf(fault));
        }
    }

    private static String causeOf(Throwable fault) {
        return fault instanceof AuthoringException || fault instanceof JudgeFault
                ? String.valueOf(fault.getMessage())
                : fault.toString();
    }

    private Diagnosis diagnose(Source source, CaseRun failure) throws IOException, InterruptedException {
        return tools.diagnostician.diagnose(
                tools.problem.judging(), source, submission, failure.tried().test(), failure.result());
    }

    /** On smaller inputs of the kind that this seed gives. */
    private Growth growth(CaseBank cases, int seed) throws IOException, InterruptedException {
        long greatest = cases.large(1, seed).orElseThrow().size();
        List<SizedInput> rising = new ArrayList<>();
        for (long size : sizesUpTo(greatest)) {
            rising.add(new SizedInput(
                    size,
                    () -> cases.large(size / (double) greatest, seed)
                            .filter(made -> made.size() == size)
                            .map(made -> made.one().test())));
        }
        return tools.diagnostician.growth(tools.problem.judging(), submission, tools.solvers.reference(), rising);
    }

    /** Close together near the top, where times are long enough to measure, and then far apart. */
    private static SortedSet<Long> sizesUpTo(long greatest) {
        SortedSet<Long> sizes = new TreeSet<>();
        for (double size = (double) greatest; size >= 2; size /= sizes.size() < CLOSE_SIZES ? 1.5 : 16) {
            sizes.add(Math.round(size));
        }
        return sizes;
    }

    private CaseRun shrunk(CaseRun failure) throws IOException, InterruptedException {
        Case one = failure.tried();
        Verdict verdict = failure.result().verdict();
        boolean passedLimit = verdict == Verdict.TLE || verdict == Verdict.MLE;
        // What passes a limit on a large input needs it.
        if ((passedLimit && !one.isSmall())
                || (bank.origin.isSetters() && one.bytes() <= READABLE_BYTES)
                || tools.problem.materials().inputValidators().isEmpty()
                || !tools.validators.suffice(tools.samples)) {
            return failure;
        }
        Limits limits = tools.problem.judging().limits();
        CaseRunner runner = verdict == Verdict.TLE ? tools.runner.within(limits.withTime(SEEMS_ENDLESS)) : tools.runner;
        Reductions reductions = new Reductions(
                InventedOrigin.textsOf(tools.samples.isEmpty() && one.isSmall() ? List.of(one) : tools.samples));
        CaseRun least = new Shrinker(reductions, bank, runner, submission, clock)
                .shrink(failure, one.isSmall() ? SHRINKING_SMALL : SHRINKING_LARGE);
        if (least.equals(failure) || (sought.given() != Verdict.AC && !tools.solvers.agreeOn(least.tried()))) {
            return failure;
        }
        CaseRun confirmed = verdict == Verdict.TLE ? tools.runner.run(submission, least.tried()) : least;
        return confirmed.result().verdict() == verdict ? confirmed : failure;
    }

    private Counterexample describe(CaseRun failure) throws IOException, InterruptedException {
        TestCase test = failure.tried().test();
        TestResult result = failure.result();
        boolean byTokens = tools.problem.judging().checker() instanceof Checker.Tokens;
        Path answer = failure.tried().answer();
        int kept = (int) CaseBank.SMALL.bytes();
        return new Counterexample(
                new String(Files.readAllBytes(test.input()), StandardCharsets.UTF_8),
                test.sample(),
                OutputDiff.startOf(answer, kept),
                byTokens,
                OutputDiff.startOf(failure.output(), kept),
                OutputDiff.of(answer, failure.output(), TokenComparison.of(byTokens ? test.checkerArgs() : List.of())),
                result.verdict(),
                result.crash(),
                result.evidence().errors(),
                result.evidence().teamMessage(),
                null);
    }

    /** A picture takes the visualizer's compile and run, for which the input does not wait. */
    private Counterexample illustrated(Counterexample found, CaseRun failure) throws IOException, InterruptedException {
        Case one = failure.tried();
        Path drawn = failure.result().verdict() == Verdict.WA ? failure.output() : null;
        Optional<Counterexample> withPicture = one.isSmall()
                ? tools.pictures.draw(one.test().input(), one.answer(), drawn).map(found::withPicture)
                : Optional.empty();
        withPicture.ifPresent(listener::found);
        return withPicture.orElse(found);
    }
}
