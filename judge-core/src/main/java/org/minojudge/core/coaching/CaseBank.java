package org.minojudge.core.coaching;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.minojudge.core.authoring.Fingerprint;
import org.minojudge.core.authoring.Parallel;
import org.minojudge.core.authoring.Workshop;
import org.minojudge.core.coaching.CaseOrder.Slot;
import org.minojudge.core.coaching.DraftCases.Draft;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.size.DataSize;

/**
 * Generated inputs with their answers, kept in a folder for one version of a problem, because making a case costs
 * three runs and trying it only one.
 *
 * <p>{@code cases/ID/} holds an input and its answer; the note {@code SIZE-SEED} names the case that a slot gave, or is
 * empty. Everything appears by an atomic rename, so threads and processes share the folder with no lock, and at worst
 * make a case twice. The schedule's length, the few large cases, and the limits on each bound its size.
 */
final class CaseBank {
    /** For an input or an answer that a person is to read. */
    static final DataSize SMALL = DataSize.ofKibibytes(64);

    /** For one that shows a program to be slow, or to fail only on much data. */
    static final DataSize LARGE = DataSize.ofMebibytes(6);

    private static final String UNASKED = "-unvalidated";

    final Origin origin;
    private final Tools tools;
    private final Problem problem;
    private final Workshop workshop;
    private final Path cases;
    private final Path notes;
    private final HiddenInputs hidden;
    private volatile boolean drafting = true;

    /** A large case, with the measure of its size that its origin gives. */
    record Sized(Case one, long size) {}

    CaseBank(Tools tools, Origin origin, Path folder) throws IOException {
        this.tools = tools;
        this.origin = origin;
        problem = tools.problem;
        workshop = tools.workshop;
        cases = Files.createDirectories(folder.resolve("cases"));
        notes = Files.createDirectories(folder.resolve("notes"));
        hidden = tools.hidden;
    }

    /**
     * The slot's case, made now unless it is kept; none when the input is too large, a hidden test, or known to be invalid.
     */
    Optional<Case> get(Slot slot) throws IOException, InterruptedException {
        String id = idOf(slot).orElse(null);
        if (id == null) {
            id = make(slot);
            keepNote(nameOf(slot), id);
        }
        return find(id);
    }

    /** The cases of those slots that need no ordinary runs: they are kept already, or are {@linkplain DraftCases drafted} now. */
    List<Case> atHand(List<Slot> slots) throws IOException, InterruptedException {
        List<Slot> missing = new ArrayList<>();
        for (Slot slot : slots) {
            if (idOf(slot).isEmpty()) {
                missing.add(slot);
            }
        }
        drafting = drafting
                && !Parallel.map(SharedJvm.shares(missing), this::draft).contains(false);
        List<Case> found = new ArrayList<>();
        for (Slot slot : slots) {
            find(idOf(slot).orElse("")).ifPresent(found::add);
        }
        return found;
    }

    /** Asks the validators about a draft, until they have accepted it. */
    boolean isValid(Case one) throws IOException, InterruptedException {
        Path unasked = notes.resolve(one.id() + UNASKED);
        if (!Files.exists(unasked)) {
            return true;
        }
        boolean valid = tools.validators.accept(one.test().input());
        if (valid) {
            Files.deleteIfExists(unasked);
        }
        return valid;
    }

    /** Empty if the slot's case has yet to be made. */
    private Optional<String> idOf(Slot slot) throws IOException {
        return note(nameOf(slot)).filter(id -> id.isEmpty() || Files.isDirectory(cases.resolve(id)));
    }

    private static String nameOf(Slot slot) {
        return slot.size() + "-" + slot.seed();
    }

    private boolean draft(List<Slot> slots) throws IOException, InterruptedException {
        List<Draft> drafts = origin.drafts(slots);
        for (Draft draft : drafts) {
            Path input = Files.write(workshop.newFile(), draft.input());
            keepNote(nameOf(draft.slot()), keep(input, SMALL, answer -> {
                keepNote(Fingerprint.of(input) + UNASKED, "");
                Files.write(answer, draft.answer());
                return true;
            }));
            Files.delete(input);
        }
        return !drafts.isEmpty();
    }

    /** The schedule's next few cases that are not yet {@code seen}, made side by side; empty when it has no more. */
    List<Case> next(CaseOrder schedule, Set<String> seen) throws IOException, InterruptedException {
        List<Case> fresh = new ArrayList<>();
        List<Slot> slots;
        do {
            slots = schedule.next(2 * Parallel.width());
            atHand(slots);
            List<Optional<Case>> made = Parallel.map(slots, this::get);
            for (int index = 0; index < slots.size(); index++) {
                Optional<Case> one = made.get(index).filter(candidate -> seen.add(candidate.id()));
                schedule.report(slots.get(index), one.isPresent());
                one.ifPresent(fresh::add);
            }
        } while (fresh.isEmpty() && !slots.isEmpty());
        return fresh;
    }

    /** A case of a share of the greatest size, made now unless it is kept. */
    Optional<Sized> large(double share, int seed) throws IOException, InterruptedException {
        String name = "large-" + share + "-" + seed;
        String[] idAndSize = note(name).orElse("lost 0").split(" ", -1);
        if (!idAndSize[0].isEmpty() && !Files.isDirectory(cases.resolve(idAndSize[0]))) {
            Path input = workshop.newFile();
            OptionalLong size = origin.large(share, seed, input);
            idAndSize = new String[] {
                size.isPresent() ? keep(input, "size " + size.getAsLong(), LARGE) : "", "" + size.orElse(0)
            };
            Files.delete(input);
            keepNote(name, String.join(" ", idAndSize));
        }
        long size = Long.parseLong(idAndSize[1]);
        return find(idAndSize[0]).map(one -> new Sized(one, size));
    }

    /** A case that is not kept, for an input from elsewhere; none unless it is valid and no hidden test. */
    Optional<Case> adopt(String text) throws IOException, InterruptedException {
        Path input = Files.writeString(workshop.newFile(), text, StandardCharsets.ISO_8859_1);
        String id = Fingerprint.of(input);
        TestCase test = Workshop.testLike(problem, "generated", input, workshop.newFile());
        Case one = new Case(id, test, Files.size(input));
        boolean usable = Validators.isShowable(text)
                && !hidden.include(one)
                && tools.validators.accept(input)
                && tools.solvers.answer(test, one.answer());
        return usable ? Optional.of(one) : Optional.empty();
    }

    Optional<Case> find(String id) throws IOException {
        Path input = cases.resolve(id).resolve("input");
        if (!Files.exists(input)) {
            return Optional.empty();
        }
        TestCase test = Workshop.testLike(problem, "generated", input, input.resolveSibling("answer"));
        Case one = new Case(id, test, Files.size(input));
        return hidden.include(one) ? Optional.empty() : Optional.of(one);
    }

    private String make(Slot slot) throws IOException, InterruptedException {
        Path input = workshop.newFile();
        String id =
                origin.small(slot, input) ? keep(input, "seed " + slot.seed() + " and size " + slot.size(), SMALL) : "";
        Files.delete(input);
        return id;
    }

    private String keep(Path input, String name, DataSize most) throws IOException, InterruptedException {
        return keep(input, most, answer -> origin.answer(Workshop.testLike(problem, name, input, null), answer));
    }

    /** Returns the case's id, which is empty if the input gets no answer, or either is too large. */
    private String keep(Path input, DataSize most, Parallel.Task<Path, Boolean> writeAnswer)
            throws IOException, InterruptedException {
        String id = Fingerprint.of(input);
        if (Files.isDirectory(cases.resolve(id))) {
            return id;
        }
        Path answer = workshop.newFile();
        if (Files.size(input) > most.bytes() || !writeAnswer.apply(answer) || Files.size(answer) > most.bytes()) {
            return "";
        }
        Path partial = Files.createTempDirectory(cases, "partial-");
        try {
            Files.copy(input, partial.resolve("input"));
            Files.move(answer, partial.resolve("answer"));
            sync(partial.resolve("input"));
            sync(partial.resolve("answer"));
            Files.move(partial, cases.resolve(id), ATOMIC_MOVE);
        } catch (IOException failure) {
            PathUtils.deleteDirectory(partial);
            // Losing the race to another search is no fault.
            if (!Files.isDirectory(cases.resolve(id))) {
                throw failure;
            }
        }
        return id;
    }

    Optional<String> note(String name) throws IOException {
        Path file = notes.resolve(name);
        return Files.exists(file) ? Optional.of(Files.readString(file)) : Optional.empty();
    }

    void keepNote(String name, String text) throws IOException {
        Path partial = Files.writeString(Files.createTempFile(notes, "partial-", ""), text);
        sync(partial);
        Files.move(partial, notes.resolve(name), ATOMIC_MOVE);
    }

    /** A bank outlives its process, and a file that a power cut had emptied would be shown as a right answer. */
    private static void sync(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            channel.force(true);
        }
    }
}
