package org.minojudge.core.coaching;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minojudge.core.authoring.AuthoringGrader;
import org.minojudge.core.authoring.VariedSumProblem;
import org.minojudge.core.coaching.Help.Outcome;
import org.minojudge.core.language.Source;
import org.minojudge.core.verdict.Verdict;

/** Searches in which the generator, the reference and the submission are all in Java, and so share JVMs. */
class SharedJvmTest {
    private static final String RIGHT = "System.out.println(read());";

    /** True in all but the first run of a JVM, since only the program's own classes are loaded anew. */
    private static final String IS_A_LATER_RUN = "(System.setProperty(\"ran\", \"\") != null)";

    private final Coach coach = new Coach(AuthoringGrader.shared(), new SteppingClock());

    @TempDir
    Path folder;

    private VariedSumProblem problem;

    @BeforeEach
    void begin() {
        problem = new VariedSumProblem(folder.resolve("package"))
                .generator("Generator.java", java("Generator", "System.out.println(args[1]);"), 1, 6);
    }

    @Test
    void neverShowsADraftThatIsInvalidOrHidden() throws Exception {
        problem.reference("Reference.java", java("Reference", RIGHT))
                .test("secret/1", "1", "1")
                .validWhen("numbers[0] not in (2, 6)");
        for (int search = 0; search < 2; search++) {
            Counterexample found = help("read(); System.out.println(0);").counterexample();
            assertThat(found.input()).isEqualTo("3\n").isEqualTo(found.expected());
        }
    }

    @Test
    void neverShowsAnAnswerThatTheReferenceGivesOnlyInASharedJvm() throws Exception {
        problem.reference(
                "Reference.java", java("Reference", "System.out.println(read() + (" + IS_A_LATER_RUN + " ? 1 : 0));"));
        assertThat(help(RIGHT).outcome()).isEqualTo(Outcome.NOT_FOUND);
    }

    @Test
    @Tag("thorough")
    void aFailureCountsOnlyInAProcessOfItsOwn() throws Exception {
        problem.reference("Reference.java", java("Reference", RIGHT));
        assertThat(help("System.out.println(read() + (" + IS_A_LATER_RUN + " ? 1 : 0));"))
                .isEqualTo(Help.without(Outcome.NOT_FOUND, 6, ""));
    }

    @Test
    @Tag("thorough")
    void programsThatEndTheirJvmAreRunOneByOne() throws Exception {
        problem.reference("Reference.java", java("Reference", RIGHT + "System.exit(0);"));
        Counterexample found =
                help("int n = read(); System.out.println(n + 0 / (n - 4));").counterexample();
        assertThat(found.input()).isEqualTo("4\n");
        assertThat(found.verdict()).isEqualTo(Verdict.RTE);
    }

    private Help help(String main) throws IOException, InterruptedException {
        Source source = new Source("java", java("Main", main).getBytes(UTF_8));
        return coach.help(
                problem.build(),
                folder.resolve("bank"),
                new Coach.Question(source, Verdict.WA, 0, Duration.ofMinutes(2)),
                cases -> {});
    }

    private static String java(String name, String main) {
        return """
                public class %s {
                    static int read() throws Exception {
                        return Integer.parseInt(new String(System.in.readAllBytes()).strip());
                    }
                    public static void main(String[] args) throws Exception { %s }
                }""".formatted(name, main);
    }
}
