package org.minojudge.web.site;

import java.util.List;
import java.util.function.Supplier;
import org.minojudge.core.grading.Grader;
import org.minojudge.core.language.Language;
import org.minojudge.core.problem.Judging;
import org.minojudge.web.catalog.Judges;

/** Answers from this server's own grader, which is asked for only when it is needed. */
record LocalJudges(Supplier<Grader> grader, int slots) implements Judges {
    @Override
    public List<Language> languages() {
        return grader.get().languages();
    }

    @Override
    public void expect(Judging judging) {
        if (slots > 0) {
            grader.get().expect(judging);
        }
    }
}
