package org.minojudge.web.catalog;

import java.util.List;
import java.util.Optional;
import org.minojudge.core.language.Language;
import org.minojudge.core.problem.Judging;

/** What the pages need to know of whoever does the judging, here or on other machines. */
public interface Judges {
    /** The languages that may be submitted. */
    List<Language> languages();

    /** A hint that a submission for this problem may come soon. */
    void expect(Judging judging);

    default Optional<Language> language(String id) {
        return languages().stream().filter(language -> language.id().equals(id)).findFirst();
    }
}
