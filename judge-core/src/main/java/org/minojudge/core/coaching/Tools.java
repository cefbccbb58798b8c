package org.minojudge.core.coaching;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.minojudge.core.authoring.Fingerprint;
import org.minojudge.core.authoring.Workshop;
import org.minojudge.core.coaching.diagnosis.Diagnostician;
import org.minojudge.core.grading.Grader;
import org.minojudge.core.grading.Urgency;
import org.minojudge.core.problem.Materials.Generator;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.ShownSample;
import org.minojudge.core.problem.TestCase;

/** What a problem offers to a search, for the length of one job. */
final class Tools implements AutoCloseable {
    final Problem problem;
    final Grader grader;
    final Workshop workshop;
    final Validators validators;
    final Solvers solvers;
    final CaseRunner runner;
    final Pictures pictures;
    final Diagnostician diagnostician;
    final HiddenInputs hidden;
    final List<Case> samples;

    Tools(Problem problem, Grader grader, List<Path> withheld) throws IOException {
        this.problem = problem;
        this.grader = grader;
        samples = shownSamples(problem);
        workshop = new Workshop(problem, grader, Urgency.BACKGROUND);
        validators = new Validators(problem, workshop);
        solvers = new Solvers(problem, grader, workshop);
        runner = new CaseRunner(problem.judging(), grader, workshop);
        pictures = new Pictures(problem, grader, workshop);
        diagnostician = new Diagnostician(grader);
        hidden = new HiddenInputs(problem, withheld);
    }

    /** Without those for which the statement shows other files: theirs are not public. */
    private static List<Case> shownSamples(Problem problem) throws IOException {
        List<Case> samples = new ArrayList<>();
        Set<ShownSample> shown = Set.copyOf(problem.shownSamples());
        for (TestCase test : problem.judging().samples()) {
            Path answer = test.answer();
            if (answer != null
                    && shown.contains(new ShownSample(test.name(), test.input(), answer, null))
                    && Math.max(Files.size(test.input()), Files.size(answer)) <= CaseBank.SMALL.bytes()) {
                samples.add(new Case(Fingerprint.of(test.input()), test, Files.size(test.input())));
            }
        }
        return samples;
    }

    /** Empty when there is no generator, and the validators cannot vouch for an input. Nothing is invented then. */
    Optional<Origin> origin(int round) throws IOException, InterruptedException {
        Generator generator = problem.materials().generator();
        if (generator != null) {
            return Optional.of(new GeneratorOrigin(
                    generator, workshop, validators, new DraftCases(problem, generator.program(), grader, workshop)));
        }
        return validators.suffice(samples)
                ? Optional.of(new InventedOrigin(samples, workshop, validators, solvers, round))
                : Optional.empty();
    }

    @Override
    public void close() throws IOException {
        workshop.close();
    }
}
