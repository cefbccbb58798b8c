package org.minojudge.web.catalog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.minojudge.core.authoring.Parallel;
import org.minojudge.core.packages.ProblemPackage;
import org.minojudge.web.db.DuplicateKeyException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Publishes the problems that come with the release. They were verified when it was built. */
final class BundledProblems {
    private static final Logger LOG = LoggerFactory.getLogger(BundledProblems.class);

    private BundledProblems() {}

    /** Each is added once, and only under a free slug, so a later start keeps whatever setters have done. */
    static void load(Path folder, Catalog catalog, Packages packages) throws IOException, InterruptedException {
        // An operator may delete the folder, to have none of them.
        if (Files.notExists(folder)) {
            return;
        }
        List<Path> missing;
        try (Stream<Path> entries = Files.list(folder)) {
            missing = entries.filter(entry -> Files.exists(entry.resolve("problem.yaml")))
                    .filter(entry -> catalog.find(slugOf(entry)).isEmpty() && !catalog.wasBundled(slugOf(entry)))
                    .sorted()
                    .toList();
        }
        // Side by side, since storing mostly waits for the disk.
        List<StoredPackage> stored = Parallel.map(missing, source -> {
            try (ProblemPackage opened = ProblemPackage.open(source)) {
                return packages.store(opened.problem());
            }
        });
        for (int i = 0; i < missing.size(); i++) {
            publish(slugOf(missing.get(i)), stored.get(i), catalog);
        }
    }

    private static void publish(String slug, StoredPackage stored, Catalog catalog) {
        try {
            // A server that started at the same moment may have been quicker.
            if (catalog.find(slug).isEmpty()) {
                catalog.publishBundled(slug, stored);
                LOG.info("Added the problem {}", slug);
            }
        } catch (DuplicateKeyException raced) {
            LOG.debug("Another server added {}", slug, raced);
        }
    }

    private static String slugOf(Path source) {
        return source.getFileName().toString();
    }
}
