package org.minojudge.core.coaching.diagnosis;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.grading.Inspection;
import org.minojudge.core.grading.Inspection.Observation;
import org.minojudge.core.language.Probes.Instrument;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.sandbox.Budget;

/** Runs a submission under a sampler, and again under its language's fallback if the sampler may have crashed it. */
final class SampledRun {
    private static final Duration SHORTEST = Duration.ofMillis(700);
    private static final Duration LONGEST = Duration.ofSeconds(2);

    private SampledRun() {}

    /** Empty when there is no sampler, or the program cannot be built with it. */
    static Optional<Observation> of(
            Inspection inspection, @Nullable Instrument sampler, Map<String, String> variables, TestCase test)
            throws InterruptedException {
        if (sampler == null) {
            return Optional.empty();
        }
        Budget budget = budget(inspection);
        Optional<Observation> run = inspection.observe(sampler.withVariables(variables), test, budget);
        Instrument fallback = inspection.probes().fallback();
        return fallback != null && run.filter(Observation::hadSegmentationFault).isPresent()
                ? inspection.observe(fallback.withVariables(variables), test, budget)
                : run;
    }

    /** As long as the limit, so that the shares are those of the judged run; but enough to count, and not a long wait. */
    private static Budget budget(Inspection inspection) {
        Duration cpu = Collections.min(List.of(LONGEST, Collections.max(List.of(SHORTEST, inspection.timeLimit()))));
        return new Budget(cpu, cpu.plus(SHORTEST));
    }
}
