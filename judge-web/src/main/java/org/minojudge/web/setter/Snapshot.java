package org.minojudge.web.setter;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.TestCase;
import org.minojudge.web.catalog.Manifest;
import org.minojudge.web.catalog.Packages;

/** A stored package, opened. Its files lie under {@code root}, and may only be read. */
public record Snapshot(Problem problem, Manifest manifest, Path root) {
    static Snapshot of(Packages packages, String manifest) throws IOException {
        return new Snapshot(packages.problem(manifest), packages.manifest(manifest), packages.folder(manifest));
    }

    /** The path in the package of one of the problem's files. */
    public String pathOf(Path file) {
        return root.relativize(file).toString();
    }

    /** Empty for no file. */
    String hashOf(@Nullable Path file) {
        Manifest.Entry entry = file == null ? null : manifest.files().get(pathOf(file));
        return entry == null ? "" : entry.hash();
    }

    /** The paths of the files in a folder, from that folder. */
    List<String> filesIn(String folder) {
        return manifest.files().keySet().stream()
                .filter(path -> path.startsWith(folder + "/"))
                .map(path -> path.substring(folder.length() + 1))
                .toList();
    }

    public List<TestCase> tests() {
        return problem.judging().data().tests().toList();
    }
}
