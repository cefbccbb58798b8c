package org.minojudge.core.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minojudge.core.grading.Build;
import org.minojudge.core.grading.Urgency;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.Program;

class WorkshopTest {
    @Test
    void anInterruptedBuildIsMadeByTheNextCaller(@TempDir Path folder) throws Exception {
        Problem problem = new VariedSumProblem(folder).reference().build();
        Program reference = problem.materials().submissions().get(0).program();
        try (Workshop workshop = new Workshop(problem, AuthoringGrader.shared(), Urgency.BACKGROUND)) {
            Thread.currentThread().interrupt();
            assertThatThrownBy(() -> workshop.solution(reference)).isInstanceOf(InterruptedException.class);
            assertThat(workshop.solution(reference))
                    .isInstanceOf(Build.Ready.class)
                    .isSameAs(workshop.solution(reference));
        }
    }
}
