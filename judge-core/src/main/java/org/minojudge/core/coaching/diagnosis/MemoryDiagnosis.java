package org.minojudge.core.coaching.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.minojudge.core.coaching.diagnosis.Diagnosis.Cause;
import org.minojudge.core.coaching.diagnosis.Diagnosis.Note;
import org.minojudge.core.coaching.diagnosis.Profile.Sample;
import org.minojudge.core.grading.Inspection;
import org.minojudge.core.language.OwnFiles.Place;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.sandbox.RunFacts.Ending;
import org.minojudge.core.verdict.Flaw;

/** Which lines take the memory: each new peak counts for those that were allocating when it was reached. */
final class MemoryDiagnosis {
    private static final int LOOK_BACK = 10;
    private static final int DEEP_FRAMES = 40;
    /** Of the limit. Less than this explains nothing: the run was over before the program became hungry. */
    private static final double LEAST_SEEN = 0.05;

    private final Inspection inspection;
    private final Profile profile;
    private final Weights weights = new Weights();
    private final List<Note> notes = new ArrayList<>();
    private long peak;
    private int marked;

    private MemoryDiagnosis(Inspection inspection, Profile profile) {
        this.inspection = inspection;
        this.profile = profile;
    }

    static Diagnosis of(Inspection inspection, TestCase test) throws InterruptedException {
        Inspection.Observation run = SampledRun.of(
                        inspection, inspection.probes().memory(), Map.of(), test)
                .orElse(null);
        return run == null
                ? Diagnosis.only(Cause.MEMORY)
                : new MemoryDiagnosis(inspection, Profile.of(inspection, run.samples())).explain(run);
    }

    private Diagnosis explain(Inspection.Observation run) throws InterruptedException {
        for (Profile.Mark mark : profile.marks()) {
            if (mark.bytes() > peak) {
                blame(marked, mark.samples(), (double) (mark.bytes() - peak));
                peak = mark.bytes();
            }
            marked = mark.samples();
        }
        double limit = (double) inspection.memoryLimit().bytes();
        if (run.wasRefusedMemory()) {
            Trace.places(run.errors(), inspection).stream()
                    .findFirst()
                    .ifPresent(place -> weights.add(place, Math.max(limit - (double) peak, limit * LEAST_SEEN)));
        } else if (run.ending() == Ending.MEMORY) {
            explainRest(limit - (double) peak);
        }
        List<Sample> samples = profile.samples();
        List<Place> last =
                samples.isEmpty() ? List.of() : samples.get(samples.size() - 1).places();
        if (last.size() >= DEEP_FRAMES) {
            Place call = Weights.of(last).heaviest().orElseThrow();
            if (weights.at(call) >= limit / 2) {
                notes.add(new Note(
                        Flaw.DEEP_RECURSION, Weights.line(call, weights.at(call) / weights.total()), List.of()));
            }
        }
        return weights.total() < limit * LEAST_SEEN
                ? Diagnosis.only(Cause.MEMORY)
                : new Diagnosis(Cause.MEMORY, weights.lines(), List.copyOf(notes));
    }

    private void blame(int from, int to, double bytes) {
        List<Sample> since = profile.samples().subList(from, to);
        List<Sample> recent = profile.samples().subList(Math.max(0, Math.min(from, to - LOOK_BACK)), to);
        List<Sample> blamed = List.of(
                        since.stream()
                                .filter(sample -> sample.state() == Profile.State.ALLOCATING)
                                .toList(),
                        since.stream().filter(this::mayAllocate).toList(),
                        recent.stream().filter(this::mayAllocate).toList(),
                        since.stream()
                                .filter(sample -> sample.state() == Profile.State.RUNNING)
                                .toList())
                .stream()
                .filter(samples -> !samples.isEmpty())
                .findFirst()
                .orElse(List.of());
        blamed.forEach(sample -> weights.add(sample.place(), bytes / blamed.size()));
    }

    private boolean mayAllocate(Sample sample) {
        Pattern allocates = inspection.probes().allocates();
        return allocates != null && allocates.matcher(sample.code()).find();
    }

    /** What the probe did not see: static arrays, the stack, or one step that it had no chance to interrupt. */
    private void explainRest(double bytes) throws InterruptedException {
        if (bytes <= 0) {
            return;
        }
        double limit = (double) inspection.memoryLimit().bytes();
        List<StaticArray> arrays = StaticArray.in(inspection);
        double declared = arrays.stream()
                .mapToDouble(array -> (double) array.size().bytes())
                .sum();
        List<Sample> samples = profile.samples();
        List<Place> last =
                samples.isEmpty() ? List.of() : samples.get(samples.size() - 1).places();
        double inArrays = Math.min(bytes, declared);
        for (StaticArray array : arrays) {
            double part = inArrays * (double) array.size().bytes() / declared;
            weights.add(array.place(), part);
            if (part >= limit / 4) {
                notes.add(array.note(part / limit));
            }
        }
        double rest = bytes - inArrays;
        Optional<Place> recursion =
                last.size() >= DEEP_FRAMES ? Weights.of(last).heaviest() : Optional.empty();
        if (recursion.isPresent() && rest >= limit / 4) {
            weights.add(recursion.get(), rest);
        } else {
            blame(marked, samples.size(), rest);
        }
    }
}
