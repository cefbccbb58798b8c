package org.minojudge.core.coaching.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.minojudge.core.coaching.diagnosis.Diagnosis.Cause;
import org.minojudge.core.coaching.diagnosis.Diagnosis.Line;
import org.minojudge.core.coaching.diagnosis.Diagnosis.Note;
import org.minojudge.core.coaching.diagnosis.Profile.Sample;
import org.minojudge.core.grading.Inspection;
import org.minojudge.core.language.Probes;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.sandbox.RunFacts.Ending;
import org.minojudge.core.verdict.Flaw;
import org.minojudge.core.verdict.TestResult;
import org.minojudge.core.verdict.Verdict;

/** Where the time goes, for a program that passed its limit of time or of output. */
final class TimeDiagnosis {
    private static final int LEAST_SAMPLES = 8;
    private static final double IDIOM_SHARE = 0.2;
    private static final Pattern SLEEP = Pattern.compile("(?i)sleep");
    private static final Pattern JOIN = Pattern.compile("join");

    private TimeDiagnosis() {}

    static Diagnosis of(Inspection inspection, TestCase test, TestResult result)
            throws IOException, InterruptedException {
        boolean printedTooMuch = result.verdict() == Verdict.OLE;
        Cause otherwise = printedTooMuch ? Cause.WRONG : Cause.SLOW;
        Probes probes = inspection.probes();
        // Otherwise the limit on output may end the run before its first sample.
        Map<String, String> variables = printedTooMuch ? Map.of("MINO_DISCARD_OUTPUT", "1") : Map.of();
        Inspection.Observation run =
                SampledRun.of(inspection, probes.time(), variables, test).orElse(null);
        if (run == null) {
            return Diagnosis.only(otherwise);
        }
        Profile profile = Profile.of(inspection, run.samples());
        if (!printedTooMuch && result.time().compareTo(inspection.timeLimit()) < 0) {
            return asleep(profile.in(Profile.State.ASLEEP));
        }
        List<Sample> running = profile.in(Profile.State.RUNNING);
        Optional<Note> endless =
                run.ending() == Ending.EXITED ? Optional.empty() : EndlessLoop.find(running, test.input(), probes);
        if (endless.isPresent()) {
            return new Diagnosis(
                    Cause.ENDLESS, List.of(Objects.requireNonNull(endless.get().where())), List.of(endless.get()));
        }
        if (running.size() < LEAST_SAMPLES) {
            return Diagnosis.only(otherwise);
        }
        return new Diagnosis(
                otherwise, weigh(running).lines(), printedTooMuch ? List.of() : idioms(running, probes.idioms()));
    }

    private static Weights weigh(List<Sample> samples) {
        return Weights.of(samples.stream().map(Sample::place).toList());
    }

    /** The wall clock ended the run. A thread that merely waits for another is not the one to blame. */
    private static Diagnosis asleep(List<Sample> all) {
        List<Sample> others =
                all.stream().filter(sample -> !mentions(sample, JOIN)).toList();
        List<Sample> stuck = others.isEmpty() ? all : others;
        List<Line> lines = weigh(stuck).lines();
        if (lines.isEmpty()) {
            return Diagnosis.only(Cause.SLOW);
        }
        boolean sleeps =
                2 * stuck.stream().filter(sample -> mentions(sample, SLEEP)).count() > stuck.size();
        Note note = new Note(sleeps ? Flaw.SLEEPS : Flaw.DEADLOCK, lines.get(0), List.of());
        return new Diagnosis(sleeps ? Cause.SLOW : Cause.ENDLESS, lines, List.of(note));
    }

    private static boolean mentions(Sample sample, Pattern word) {
        return word.matcher(sample.calls() + " " + sample.code()).find();
    }

    private static List<Note> idioms(List<Sample> samples, Map<Flaw, Probes.Idiom> idioms) {
        List<Note> notes = new ArrayList<>();
        idioms.forEach((flaw, idiom) -> {
            Weights showing =
                    weigh(samples.stream().filter(sample -> sample.shows(idiom)).toList());
            double share = showing.total() / samples.size();
            if (flaw != Flaw.WAITS_FOR_INPUT && showing.total() >= LEAST_SAMPLES && share >= IDIOM_SHARE) {
                notes.add(new Note(flaw, Weights.line(showing.heaviest().orElseThrow(), share), List.of()));
            }
        });
        notes.sort(Comparator.comparingDouble(
                (Note note) -> -Objects.requireNonNull(note.where()).share()));
        return List.copyOf(notes);
    }
}
