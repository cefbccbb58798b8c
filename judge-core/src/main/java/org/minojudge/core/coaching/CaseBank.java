package org.minojudge.core.coaching;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.minojudge.core.authoring.Fingerprint;
import org.minojudge.core.authoring.Parallel;
import org.minojudge.core.authoring.Workshop;
import org.minojudge.core.coaching.Schedule.Slot;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.ShownSample;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.size.DataSize;

/**
 * Generated inputs with their answers, kept in a folder for one version of a problem, because making a case costs
 * three runs and trying it only one.
 *
 * <p>{@code cases/ID/} holds an input and its answer; the note {@code SIZE-SEED} names the case that a slot gave, or is
 * empty. Everything appears by an atomic rename, so threads and processes share the folder with no lock, and at worst
 * make a case twice. The schedule's length and {@link #LARGEST} bound its size.
 */
final class CaseBank {
    /** For an input or an answer: more than this helps nobody to find a fault. */
    static final DataSize LARGEST = DataSize.ofKibibytes(64);

    private final Problem problem;
    private final Workshop workshop;
    private final Path cases;
    private final Path notes;
    private final Set<String> hidden = new HashSet<>();

    CaseBank(Problem problem, Workshop workshop, Path folder) throws IOException {
        this.problem = problem;
        this.workshop = workshop;
        this.cases = Files.createDirectories(folder.resolve("cases"));
        this.notes = Files.createDirectories(folder.resolve("notes"));
        for (TestCase test : problem.judging().data().tests().toList()) {
            // The factor leaves room for a hidden twin with more whitespace.
            if (!test.sample() && Files.size(test.input()) <= 4 * LARGEST.bytes()) {
                hidden.add(Fingerprint.of(test.input()));
            }
        }
    }

    /** Without those for which the statement shows other files: theirs are not public. */
    List<Case> samples() throws IOException {
        List<Case> samples = new ArrayList<>();
        Set<ShownSample> shown = Set.copyOf(problem.shownSamples());
        for (TestCase test : problem.judging().samples()) {
            Path answer = test.answer();
            if (answer != null
                    && shown.contains(new ShownSample(test.name(), test.input(), answer, null))
                    && fits(test.input())
                    && fits(answer)) {
                samples.add(new Case(Fingerprint.of(test.input()), test, Files.size(test.input())));
            }
        }
        return samples;
    }

    /** The slot's case, made now unless it is kept; none when the input is invalid, too large, or a hidden test. */
    Optional<Case> get(Slot slot) throws IOException, InterruptedException {
        String name = slot.size() + "-" + slot.seed();
        String id = note(name).orElse(null);
        if (id == null || (!id.isEmpty() && !Files.isDirectory(cases.resolve(id)))) {
            id = make(slot);
            keepNote(name, id);
        }
        return find(id);
    }

    /** The schedule's next few cases that are not yet {@code seen}, made side by side; empty when it has no more. */
    List<Case> next(Schedule schedule, Set<String> seen) throws IOException, InterruptedException {
        List<Case> fresh = new ArrayList<>();
        List<Slot> slots;
        do {
            slots = schedule.next(2 * Parallel.width());
            List<Optional<Case>> made = Parallel.map(slots, this::get);
            for (int index = 0; index < slots.size(); index++) {
                Optional<Case> one = made.get(index).filter(candidate -> seen.add(candidate.id()));
                schedule.report(slots.get(index), one.isPresent());
                one.ifPresent(fresh::add);
            }
        } while (fresh.isEmpty() && !slots.isEmpty());
        return fresh;
    }

    Optional<Case> find(String id) throws IOException {
        Path input = cases.resolve(id).resolve("input");
        if (hidden.contains(id) || !Files.exists(input)) {
            return Optional.empty();
        }
        TestCase test = Workshop.testLike(problem, "generated", input, input.resolveSibling("answer"));
        return Optional.of(new Case(id, test, Files.size(input)));
    }

    private String make(Slot slot) throws IOException, InterruptedException {
        Path input = workshop.newFile();
        workshop.generate(slot.seed(), slot.size(), input);
        String id = fits(input) ? Fingerprint.of(input) : "";
        TestCase test = Workshop.testLike(problem, "seed " + slot.seed() + " and size " + slot.size(), input, null);
        boolean usable = !id.isEmpty() && (Files.isDirectory(cases.resolve(id)) || answer(test, id));
        Files.delete(input);
        return usable ? id : "";
    }

    private boolean answer(TestCase test, String id) throws IOException, InterruptedException {
        workshop.requireWorkingValidator();
        if (!workshop.objections(test).isEmpty()) {
            return false;
        }
        Path answer = workshop.newFile();
        workshop.solve(test, answer);
        if (!fits(answer)) {
            return false;
        }
        Path draft = Files.createTempDirectory(cases, "draft-");
        try {
            Files.copy(test.input(), draft.resolve("input"));
            Files.move(answer, draft.resolve("answer"));
            sync(draft.resolve("input"));
            sync(draft.resolve("answer"));
            Files.move(draft, cases.resolve(id), ATOMIC_MOVE);
        } catch (IOException failure) {
            PathUtils.deleteDirectory(draft);
            // Losing the race to another search is no fault.
            if (!Files.isDirectory(cases.resolve(id))) {
                throw failure;
            }
        }
        return true;
    }

    private static boolean fits(Path file) throws IOException {
        return Files.size(file) <= LARGEST.bytes();
    }

    Optional<String> note(String name) throws IOException {
        Path file = notes.resolve(name);
        return Files.exists(file) ? Optional.of(Files.readString(file)) : Optional.empty();
    }

    void keepNote(String name, String text) throws IOException {
        Path draft = Files.writeString(Files.createTempFile(notes, "draft-", ""), text);
        sync(draft);
        Files.move(draft, notes.resolve(name), ATOMIC_MOVE);
    }

    /** A bank outlives its process, and a file that a power cut had emptied would be shown as a right answer. */
    private static void sync(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            channel.force(true);
        }
    }
}
