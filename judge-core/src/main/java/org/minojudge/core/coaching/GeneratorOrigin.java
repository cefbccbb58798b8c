package org.minojudge.core.coaching;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.minojudge.core.authoring.Workshop;
import org.minojudge.core.coaching.CaseOrder.Slot;
import org.minojudge.core.problem.Materials.Generator;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.size.DataSize;

/** Inputs from the problem's own generator. A program of the problem's that fails on one is a fault, and is thrown. */
record GeneratorOrigin(Generator generator, Workshop workshop, Validators validators, DraftCases drafting)
        implements Origin {
    /** Away from the low seeds that setters use for hidden tests, and from the schedule's. */
    private static final int FIRST_LARGE_SEED = 170_000;

    @Override
    public CaseOrder schedule(int round) {
        return new CaseOrder(generator, round);
    }

    @Override
    public List<DraftCases.Draft> drafts(List<Slot> slots) throws InterruptedException {
        return drafting.make(slots);
    }

    @Override
    public boolean small(Slot slot, Path input) throws IOException, InterruptedException {
        return generate(slot.seed(), slot.size(), CaseBank.SMALL, input);
    }

    @Override
    public OptionalLong large(double share, int seed, Path input) throws IOException, InterruptedException {
        int size = (int) Math.max(generator.minSize(), Math.round(generator.maxSize() * share));
        return generate(FIRST_LARGE_SEED + seed, size, CaseBank.LARGE, input)
                ? OptionalLong.of(size)
                : OptionalLong.empty();
    }

    private boolean generate(int seed, int size, DataSize most, Path input) throws IOException, InterruptedException {
        workshop.generate(seed, size, input);
        return Files.size(input) <= most.bytes() && validators.accept(input);
    }

    @Override
    public boolean answer(TestCase test, Path answer) throws InterruptedException {
        workshop.solve(test, answer);
        return true;
    }

    @Override
    public boolean isSetters() {
        return true;
    }
}
