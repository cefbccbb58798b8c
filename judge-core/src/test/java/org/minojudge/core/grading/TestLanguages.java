package org.minojudge.core.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.List;
import org.minojudge.core.language.Language;
import org.minojudge.core.language.OfferedLanguages;

/** A real grader for the tests of optional languages. */
public final class TestLanguages {
    private static final SandboxGrader GRADER = SandboxGrader.start(
            TestSettings.cached().withBuiltInLanguages(ids()).withSlots(2));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(GRADER::close));
    }

    private TestLanguages() {}

    public static List<String> ids() {
        try {
            return OfferedLanguages.builtIn().stream().map(Language::id).toList();
        } catch (IOException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** A grader that has the language. With {@code -Djudge.install=true}, as in {@code ./judge test}, it is installed. */
    public static synchronized SandboxGrader graderWith(String id) throws IOException, InterruptedException {
        Inventory inventory = new Inventory(GRADER);
        if (!inventory.entry(id).installed() && Boolean.getBoolean("judge.install")) {
            try (FileChannel turn = InstallLock.take()) {
                inventory.install(id, System.err::println);
            }
        }
        assertThat(inventory.entry(id).reason())
                .as("what ./judge test, or ./judge languages install %s, would mend", id)
                .isNull();
        return GRADER;
    }
}
