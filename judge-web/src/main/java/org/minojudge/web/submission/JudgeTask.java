package org.minojudge.web.submission;

import java.util.Base64;
import org.minojudge.core.language.Source;
import org.minojudge.web.catalog.ProblemVersion;

/** The payload of a job that judges: all that a grader with no database needs. */
public record JudgeTask(String manifest, String language, String sourceBase64, boolean allTests) {
    public static JudgeTask of(ProblemVersion version, Source source, boolean allTests) {
        return new JudgeTask(
                version.manifest(), source.language(), Base64.getEncoder().encodeToString(source.bytes()), allTests);
    }

    public Source source() {
        return new Source(language, Base64.getDecoder().decode(sourceBase64));
    }
}
