package org.minojudge.core.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What people read about a problem. The maps are keyed by language code.
 *
 * @param credits lines that name the origin, the authors and the licence
 * @param statements Markdown, LaTeX or PDF files, with their figures beside them
 * @param attachments files that contestants may download
 * @param golf whether the fewest bytes of source win
 */
public record Description(
        Map<String, String> titles,
        List<String> credits,
        List<String> tags,
        Map<String, Path> statements,
        Map<String, Path> editorials,
        List<Path> attachments,
        boolean golf) {}
