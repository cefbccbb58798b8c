package org.minojudge.web.setter;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.minojudge.core.authoring.TestMaker;
import org.minojudge.core.packages.PackageLimits;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.size.DataSize;
import org.minojudge.web.catalog.Imports;
import org.minojudge.web.catalog.ProblemEntry;
import org.minojudge.web.http.Access;
import org.minojudge.web.http.Form;
import org.minojudge.web.http.Handler;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.Rate;
import org.minojudge.web.http.Request;
import org.minojudge.web.http.Response;
import org.minojudge.web.http.Routes;
import org.minojudge.web.http.Text;
import org.minojudge.web.http.Urls;

/** The list of a draft's tests, and what is done to several at once. */
final class TestPages {
    private static final int PAGE_SIZE = 200;

    private final Drafts drafts;
    private final Uploads uploads;
    private final Tasks tasks;

    TestPages(Drafts drafts, Uploads uploads, Tasks tasks) {
        this.drafts = drafts;
        this.uploads = uploads;
        this.tasks = tasks;
    }

    void register(Routes routes) {
        String tests = Draft.ROUTE + "/tests";
        routes.get(tests, Access.SETTER, Rate.READ, request -> show(request, new Form()));
        routes.post(
                tests, Access.SETTER, Rate.WRITE, DataSize.ofKibibytes(512), request -> orShow(request, this::arrange));
        routes.post(tests + "/upload", Access.SETTER, Imports.RATE, Imports.UPLOAD_LIMIT, this::upload);
        routes.post(
                tests + "/generate",
                Access.SETTER,
                Rate.WRITE,
                Routes.SMALL_BODY,
                request -> orShow(request, this::generate));
        routes.get(tests + "/events", Access.SETTER, Rate.READ, request -> tasks.follow(drafts.require(request)));
        routes.post(tests + "/stop", Access.SETTER, Rate.WRITE, Routes.SMALL_BODY, request -> {
            ProblemEntry problem = drafts.require(request);
            tasks.stop(problem, request.text("setter.task.stopped"));
            return Response.redirect(Draft.urlOf(problem) + "/tests");
        });
    }

    /** Changes when a test's name may have come to mean another test, or other contents. */
    static String fingerprint(Draft draft) {
        Snapshot content = draft.content();
        return Editing.fingerprint(content.tests().stream()
                .map(test -> test.name() + content.hashOf(test.input()) + content.hashOf(test.answer()))
                .toList());
    }

    private Response show(Request request, Form form) throws IOException {
        Draft draft = drafts.open(request);
        List<TestCase> tests = draft.content().tests();
        int from = (int) Math.min(
                tests.size(),
                request.query().number("from", 0, PackageLimits.FILES).orElse(0L));
        int to = Math.min(tests.size(), from + PAGE_SIZE);
        List<TestRow> rows = new ArrayList<>();
        for (TestCase test : tests.subList(from, to)) {
            rows.add(TestRow.of(test));
        }
        form.with("group", form.optional("group").orElseGet(() -> TestEdits.usualGroup(draft.problem())))
                .with("count", form.optional("count").orElse("10"));
        return Response.page("setter/tests")
                .with("draft", draft)
                .with("form", form.with(Editing.SEEN, fingerprint(draft)))
                .with("rows", rows)
                .with("from", from)
                .with("query", request.query())
                .with("next", to < tests.size() ? Integer.toString(to) : null)
                .with(
                        "task",
                        tasks.latest(draft.entry())
                                .filter(task -> task.concerns(draft))
                                .orElse(null));
    }

    private Response orShow(Request request, Handler action) throws Exception {
        drafts.require(request);
        try {
            return action.handle(request);
        } catch (HttpError refusal) {
            // The cause goes above the list, since its field may be far below.
            Text cause = refusal.text();
            return show(
                            request,
                            request.form()
                                    .reject(HttpError.of(
                                            refusal.status(),
                                            cause.key(),
                                            cause.arguments().toArray())))
                    .withStatus(refusal.status());
        }
    }

    private Response arrange(Request request) throws IOException {
        Form form = request.form();
        Draft draft = drafts.open(request);
        Set<String> chosen = new HashSet<>(form.all("test"));
        String action = form.value("action");
        if (chosen.isEmpty() && Set.of("delete", "move", "rewrite").contains(action)) {
            throw HttpError.badRequest("setter.none-chosen");
        }
        String list = draft.url() + "/tests"
                + request.query()
                        .optional("from")
                        .map(from -> "?from=" + Urls.encode(from))
                        .orElse("");
        if (action.equals("answer") || action.equals("rewrite")) {
            requireSeen(draft, form);
            tasks.writeAnswers(request.user(), draft, action.equals("answer") ? Set.of() : chosen);
            return Response.redirect(list);
        }
        drafts.edit(request.user(), draft.entry().id(), (now, bench) -> {
            requireSeen(now, form);
            return switch (action) {
                case "delete" -> TestEdits.remove(now.problem(), chosen);
                case "move" -> TestEdits.move(now.problem(), chosen, TestEdits.chosenGroup(now.problem(), form));
                default ->
                    form.optional("up").isPresent()
                            ? TestEdits.shift(now.problem(), form.value("up"), -1)
                            : TestEdits.shift(now.problem(), form.required("down"), 1);
            };
        });
        return action.isEmpty() ? Response.redirect(list + "#list") : Response.redirect(list, Text.of("setter.saved"));
    }

    private static void requireSeen(Draft draft, Form form) {
        if (!fingerprint(draft).equals(form.value(Editing.SEEN))) {
            form.with("test", null);
            throw HttpError.of(409, "setter.tests-changed");
        }
    }

    private Response upload(Request request) throws IOException {
        ProblemEntry problem = drafts.require(request);
        Form form = request.form();
        Uploads.Received received = uploads.read(form.files("files"), problem.slug());
        drafts.edit(request.user(), problem.id(), (draft, bench) -> {
            bench.note(received.notes());
            Problem merged = Merges.addTests(draft, received.content(), TestEdits.chosenGroup(draft.problem(), form));
            return received.plain()
                    ? Merges.addExtras(merged, received.content().problem(), bench)
                    : merged;
        });
        return Uploads.goTo(request, Draft.urlOf(problem) + "/tests", Text.of("setter.saved"));
    }

    private Response generate(Request request) throws IOException {
        Draft draft = drafts.open(request);
        long count = request.form().number("count", 1, TestMaker.MOST_TESTS).orElseThrow(() -> Form.missing("count"));
        tasks.generate(request.user(), draft, (int) count);
        return Response.redirect(draft.url() + "/tests");
    }
}
