package org.minojudge.web.setter;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.packages.PackageLimits;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.problem.ShownSample;
import org.minojudge.core.problem.TestCase;
import org.minojudge.core.problem.TestNode;
import org.minojudge.core.size.DataSize;
import org.minojudge.web.http.Form;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.Request;
import org.minojudge.web.http.Response;
import org.minojudge.web.http.Upload;

/** One test, which is a new one when the request names none that the draft has. */
final class TestEditor implements Editing.Editor {
    static final DataSize BODY_LIMIT =
            PackageLimits.FILE.plus(PackageLimits.FILE).plus(DataSize.ofMebibytes(1));
    private static final DataSize EDITABLE = DataSize.ofKibibytes(64);

    private final Uploads uploads;
    private final String name;
    private final Form query;

    TestEditor(Uploads uploads, Request request) {
        this.uploads = uploads;
        this.query = request.query();
        this.name = query.value("name");
    }

    private Optional<TestCase> test(Draft draft) {
        return TestEdits.find(draft.problem(), name);
    }

    private @Nullable Path file(Draft draft, String field) {
        return switch (field) {
            case "input" -> test(draft).map(TestCase::input).orElse(null);
            case "answer" -> test(draft).map(TestCase::answer).orElse(null);
            default ->
                draft.problem().description().sampleOverrides().stream()
                        .filter(shown -> shown.name().equals(name))
                        .findFirst()
                        .map(ShownSample::interaction)
                        .orElse(null);
        };
    }

    private Excerpt excerpt(Draft draft, String field) throws IOException {
        return Excerpt.of(file(draft, field), EDITABLE);
    }

    private int position(Draft draft) {
        return 1
                + TestEdits.group(draft.problem(), TestEdits.groupOf(name)).orElseThrow().children().stream()
                        .map(TestNode::name)
                        .toList()
                        .indexOf(name);
    }

    @Override
    public Object state(Draft draft) {
        return Stream.of("input", "answer", "interaction")
                .map(field -> draft.content().hashOf(file(draft, field)))
                .toList();
    }

    @Override
    public Form values(Draft draft) throws IOException {
        if (!name.isEmpty() && test(draft).isEmpty()) {
            throw HttpError.notFound();
        }
        return new Form()
                .with("group", query.optional("group").orElseGet(() -> TestEdits.usualGroup(draft.problem())))
                .with("input", excerpt(draft, "input").text())
                .with("answer", excerpt(draft, "answer").text())
                .with("interaction", excerpt(draft, "interaction").text());
    }

    @Override
    public Response show(Draft draft, Form form) throws IOException {
        return Response.page("setter/test")
                .with("draft", draft)
                .with("form", form)
                .with("test", test(draft).orElse(null))
                .with("position", test(draft).isPresent() ? position(draft) : 0)
                .with("input", excerpt(draft, "input"))
                .with("answer", excerpt(draft, "answer"));
    }

    @Override
    public Problem apply(Draft draft, Form form, EditFiles bench) throws IOException {
        Path input = sent(draft, form, "input", bench);
        if (input == null) {
            throw HttpError.badRequest("setter.no-input").inField("input");
        }
        Path answer = form.flag("drop_answer") ? null : sent(draft, form, "answer", bench);
        Path interaction = form.all("interaction").isEmpty()
                ? file(draft, "interaction")
                : sent(draft, form, "interaction", bench);
        if (test(draft).isPresent()) {
            Problem problem = TestEdits.mapTests(
                    draft.problem(),
                    test -> test.name().equals(name)
                            ? new TestCase(name, input, answer, test.checkerArgs(), test.validatorArgs())
                            : test);
            int position = position(draft);
            int wanted = form.number("position", 1, PackageLimits.FILES)
                    .map(Long::intValue)
                    .orElse(position);
            return TestEdits.shift(withInteraction(problem, name, interaction), name, wanted - position);
        }
        String label = form.optional("label").orElse("");
        if (!label.matches("(\\w[\\w-]{0,39})?")) {
            throw HttpError.badRequest("setter.bad-name").inField("label");
        }
        String group = TestEdits.chosenGroup(draft.problem(), form);
        Problem problem = TestEdits.append(
                draft.problem(), group, List.of(TestEdits.newTest(draft, group, label, input, answer)));
        List<TestNode> children = TestEdits.group(problem, group).orElseThrow().children();
        return withInteraction(problem, children.get(children.size() - 1).name(), interaction);
    }

    /** The uploaded file, else what was typed, else the file as it was. Null when the field was emptied. */
    private @Nullable Path sent(Draft draft, Form form, String field, EditFiles bench) throws IOException {
        Optional<Upload> upload = form.file(field + "_file");
        if (upload.isPresent()) {
            return uploads.clean(bench.keep(upload.get()), bench);
        }
        Optional<String> typed = excerpt(draft, field).changedIn(form, field);
        if (typed.isEmpty()) {
            return file(draft, field);
        }
        String text = typed.get();
        return text.isEmpty() ? null : uploads.clean(bench.write(text.endsWith("\n") ? text : text + "\n"), bench);
    }

    private static Problem withInteraction(Problem problem, String test, @Nullable Path interaction) {
        if (!problem.judging().interactive() || !test.startsWith(TestEdits.SAMPLE + "/")) {
            return problem;
        }
        List<ShownSample> overrides = new ArrayList<>(problem.description().sampleOverrides());
        overrides.removeIf(shown -> shown.name().equals(test) && (interaction != null || shown.interaction() != null));
        if (interaction != null) {
            overrides.add(new ShownSample(test, null, null, interaction));
        }
        return ProblemEdits.withSampleOverrides(problem, overrides);
    }

    @Override
    public String next(Draft draft) {
        return draft.url() + "/tests";
    }
}
