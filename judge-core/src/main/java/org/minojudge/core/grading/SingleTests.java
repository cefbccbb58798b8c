package org.minojudge.core.grading;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.problem.Judging;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.sandbox.Sandbox;
import org.minojudge.core.verdict.TestResult;
import org.minojudge.core.verdict.Verdict;

/** Runs or judges one test outside a {@link TestSession}, and so takes a slot and a referee for that test alone. */
final class SingleTests {
    private final Sandbox sandbox;
    private final Slots slots;
    private final CachingCompiler compiler;
    private final StageTimes times;

    private interface OneTest {
        TestRunner.Attempt judge(Referee referee, Slots.Slot slot) throws IOException, InterruptedException;
    }

    SingleTests(Sandbox sandbox, Slots slots, CachingCompiler compiler, StageTimes times) {
        this.sandbox = sandbox;
        this.slots = slots;
        this.compiler = compiler;
        this.times = times;
    }

    Execution run(Judging judging, Executable executable, TestCase test, @Nullable Path output, Urgency urgency)
            throws InterruptedException {
        return Faults.guarded(() -> {
            try (Slots.Slot slot = slots.acquire(urgency)) {
                return new TestRunner(sandbox, judging, executable, times).run(test, slot, output);
            }
        });
    }

    TestRunner.Attempt attempt(
            Judging judging, Executable executable, TestCase test, @Nullable Path output, Urgency urgency)
            throws InterruptedException {
        return withReferee(judging, test, urgency, (referee, slot) -> {
            TestRunner runner = new TestRunner(sandbox, judging, executable, times);
            TestRunner.Attempt attempt = runner.judge(referee, test, 1, slot, output);
            if (attempt.borderline() || attempt.machineFault() != null) {
                attempt = runner.judge(referee, test, 1, slot, output);
            }
            if (attempt.machineFault() != null) {
                throw attempt.machineFault();
            }
            return attempt;
        });
    }

    TestResult check(Judging judging, TestCase test, Path output, Urgency urgency) throws InterruptedException {
        return withReferee(judging, test, urgency, (referee, slot) -> {
                    Path answer = test.answer();
                    if (answer == null) {
                        throw new JudgeFault("The test has no answer.");
                    }
                    return unrun(test, referee.check(test, answer, output));
                })
                .result();
    }

    /** Throws when there was no room for the run, since a JE would pass for a finding about the problem. */
    private TestRunner.Attempt withReferee(Judging judging, TestCase test, Urgency urgency, OneTest work)
            throws InterruptedException {
        try {
            return Faults.guarded(() -> {
                try (Referee referee = Referee.of(judging, compiler, urgency);
                        Slots.Slot slot = slots.acquire(urgency)) {
                    return work.judge(referee, slot);
                }
            });
        } catch (JudgeFault fault) {
            if (Faults.isLackOfRoom(fault)) {
                throw fault;
            }
            return unrun(test, Ruling.of(Verdict.JE, Faults.describe(fault)));
        }
    }

    private static TestRunner.Attempt unrun(TestCase test, Ruling ruling) {
        return new TestRunner.Attempt(TestRunner.unrun(test, 1, ruling), false, false, null);
    }
}
