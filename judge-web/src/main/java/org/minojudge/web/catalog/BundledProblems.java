package org.minojudge.web.catalog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.minojudge.core.packages.ProblemPackage;
import org.minojudge.web.db.DuplicateKeyException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Publishes the problems that come with the release. They were verified when it was built. */
final class BundledProblems {
    private static final Logger LOG = LoggerFactory.getLogger(BundledProblems.class);

    private BundledProblems() {}

    /** A slug that is in use is left alone, so a later start keeps whatever setters have done. */
    static void load(Path folder, Catalog catalog, Packages packages) throws IOException {
        List<Path> bundled;
        try (Stream<Path> entries = Files.list(folder)) {
            bundled = entries.filter(entry -> Files.exists(entry.resolve("problem.yaml")))
                    .sorted()
                    .toList();
        }
        for (Path source : bundled) {
            String slug = source.getFileName().toString();
            if (catalog.find(slug).isEmpty()) {
                try (ProblemPackage opened = ProblemPackage.open(source)) {
                    StoredPackage stored = packages.store(opened.problem());
                    // Storing takes a while, and a server that started at the same moment may have been quicker.
                    if (catalog.find(slug).isEmpty()) {
                        catalog.publish(null, slug, stored);
                        LOG.info("Added the problem {}", slug);
                    }
                } catch (DuplicateKeyException raced) {
                    LOG.debug("Another server added {}", slug, raced);
                }
            }
        }
    }
}
