package org.minojudge.web.setter;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.minojudge.core.packages.PackageException;
import org.minojudge.core.problem.Finding;
import org.minojudge.core.problem.Problem;
import org.minojudge.web.catalog.Catalog;
import org.minojudge.web.catalog.Packages;
import org.minojudge.web.catalog.ProblemEntry;
import org.minojudge.web.catalog.ProblemVersion;
import org.minojudge.web.catalog.StoredPackage;
import org.minojudge.web.db.Database;
import org.minojudge.web.db.DuplicateKeyException;
import org.minojudge.web.db.Transaction;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.Request;
import org.minojudge.web.http.User;
import org.minojudge.web.queue.JobJson;

/**
 * Opens and changes drafts. An edit is a function of the newest draft, and is stored only if that is still the newest;
 * otherwise it is run again. So changes to different parts all survive, and {@link Editing} refuses the rest.
 */
final class Drafts {
    private static final int TRIES = 20;

    private final Database database;
    private final Catalog catalog;
    private final Packages packages;

    @FunctionalInterface
    interface Edit {
        Problem apply(Draft draft, EditFiles bench) throws IOException;
    }

    Drafts(Database database, Catalog catalog, Packages packages) {
        this.database = database;
        this.catalog = catalog;
        this.packages = packages;
    }

    /** The problem that the path names. It does not exist for anyone but its staff. */
    ProblemEntry require(Request request) {
        return catalog.find(request.path("slug"))
                .filter(problem -> problem.isStaff(request.user()))
                .orElseThrow(HttpError::notFound);
    }

    Draft open(Request request) throws IOException {
        return open(require(request));
    }

    private Draft open(ProblemEntry entry) throws IOException {
        ProblemVersion version = newest(entry);
        Draft.Details details = database.read(
                handle -> handle.select("SELECT content FROM draft_detail WHERE version_id = ?", version.id())
                        .mapTo(String.class)
                        .findOne()
                        .map(json -> JobJson.read(json, Draft.Details.class))
                        .orElse(Draft.Details.NONE));
        return new Draft(entry, version, Snapshot.of(packages, version.manifest()), details);
    }

    static ProblemVersion newest(ProblemEntry entry) {
        return Objects.requireNonNullElse(entry.draft(), entry.current());
    }

    void requireFree(User setter, String slug) {
        if (catalog.find(slug).isPresent()) {
            throw taken(slug);
        }
        catalog.requireWritable(setter, slug);
    }

    ProblemEntry create(User setter, String slug, StoredPackage stored, List<Finding> notes) {
        try {
            return database.durably(transaction -> {
                requireFree(setter, slug);
                ProblemEntry entry = catalog.saveDraft(setter, slug, stored);
                describe(transaction, entry, new Draft.Details(List.of(), notes));
                return entry;
            });
        } catch (DuplicateKeyException raced) {
            throw taken(slug);
        }
    }

    private static HttpError taken(String slug) {
        return HttpError.of(409, "setter.slug-taken", slug).inField("slug");
    }

    /** Returns the draft as it is afterwards. */
    Draft edit(User setter, long problemId, Edit edit) throws IOException {
        for (int attempt = 0; attempt < TRIES; attempt++) {
            Draft before = open(catalog.get(problemId));
            try (EditFiles bench = new EditFiles(packages)) {
                bench.checkerArgs(before.checkerArgs());
                StoredPackage stored = store(TestEdits.tidy(edit.apply(before, bench), bench));
                if (replace(setter, before.version(), stored, bench.details())) {
                    return open(catalog.get(problemId));
                }
            }
        }
        throw stale();
    }

    /** Reads the package back, because a draft that cannot be opened could never be mended. */
    StoredPackage store(Problem problem) throws IOException {
        try {
            StoredPackage stored = packages.store(problem);
            packages.problem(stored.manifest());
            return stored;
        } catch (PackageException unreadable) {
            throw Uploads.refusal(unreadable.findings());
        }
    }

    /** Makes a whole package the draft, unless that is no longer the version that the setter saw. */
    void overwrite(Request request, StoredPackage stored, List<Finding> notes) throws IOException {
        ProblemVersion seen = newest(require(request));
        if (!request.form().value("version").equals(Long.toString(seen.id()))
                || !replace(request.user(), seen, stored, new Draft.Details(List.of(), notes))) {
            throw stale();
        }
    }

    static HttpError stale() {
        return HttpError.of(409, "setter.stale");
    }

    private boolean replace(User setter, ProblemVersion before, StoredPackage stored, Draft.Details details) {
        return database.durably(transaction -> {
            ProblemEntry entry = lock(transaction, before.problemId());
            if (newest(entry).id() != before.id()) {
                return false;
            }
            ProblemVersion published = entry.published();
            if (published != null && published.manifest().equals(stored.manifest())) {
                entry = catalog.discardDraft(entry.id());
            } else if (!before.manifest().equals(stored.manifest())) {
                entry = catalog.saveDraft(setter, entry.slug(), stored);
            }
            describe(transaction, entry, details);
            return true;
        });
    }

    /** The problem, which nobody else changes until the transaction ends. */
    ProblemEntry lock(Transaction transaction, long problemId) {
        return catalog.get(transaction
                .handle()
                .select("SELECT id FROM problem WHERE id = ? FOR UPDATE", problemId)
                .mapTo(Long.class)
                .one());
    }

    private static void describe(Transaction transaction, ProblemEntry entry, Draft.Details details) {
        long version = newest(entry).id();
        transaction.handle().execute("DELETE FROM draft_detail WHERE version_id = ?", version);
        transaction.handle().execute("INSERT INTO draft_detail VALUES (?, ?)", version, JobJson.write(details));
    }
}
