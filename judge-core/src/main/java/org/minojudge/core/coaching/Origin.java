package org.minojudge.core.coaching;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.minojudge.core.coaching.CaseOrder.Slot;
import org.minojudge.core.problem.TestCase;

/** Where a problem's new inputs come from. All that it writes is valid, but a draft may not be. Thread-safe. */
interface Origin {
    /** Each round has other inputs. */
    CaseOrder schedule(int round);

    /** Small cases for all of these slots, if they are quickly made together; otherwise none. */
    default List<DraftCases.Draft> drafts(List<Slot> slots) throws InterruptedException {
        return List.of();
    }

    /** Writes a small input, or returns false. */
    boolean small(Slot slot, Path input) throws IOException, InterruptedException;

    /** Writes an input of a share, from 0 to 1, of the greatest size, and returns that size. */
    OptionalLong large(double share, int seed, Path input) throws IOException, InterruptedException;

    /** Writes the answer to one of its inputs, or returns false. */
    boolean answer(TestCase test, Path answer) throws IOException, InterruptedException;

    /** Whether a setter's program made the inputs, so that they also keep the promises that no validator checks. */
    boolean isSetters();
}
