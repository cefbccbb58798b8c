package org.minojudge.core.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What people read about a problem. The maps are keyed by language code.
 *
 * @param credits lines that name the origin, the authors and the licence
 * @param statements Markdown, LaTeX or PDF files, with their figures beside them
 * @param attachments files that contestants may download
 * @param golf whether the fewest bytes of source win
 * @param uuid what identifies the problem among archives, if its package says
 * @param sampleOverrides what is shown in place of a sample's own files; see {@link Problem#shownSamples()}
 */
public record Description(
        Map<String, String> titles,
        List<String> credits,
        List<String> tags,
        Map<String, Path> statements,
        Map<String, Path> editorials,
        List<Path> attachments,
        boolean golf,
        @Nullable String uuid,
        List<ShownSample> sampleOverrides) {

    public Description(
            Map<String, String> titles,
            List<String> credits,
            List<String> tags,
            Map<String, Path> statements,
            Map<String, Path> editorials,
            List<Path> attachments,
            boolean golf) {
        this(titles, credits, tags, statements, editorials, attachments, golf, null, List.of());
    }

    public Description withTexts(Map<String, String> otherTitles, Map<String, Path> otherStatements) {
        return new Description(
                otherTitles, credits, tags, otherStatements, editorials, attachments, golf, uuid, sampleOverrides);
    }
}
