package org.minojudge.web.setter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.minojudge.core.problem.Problem;
import org.minojudge.web.catalog.ProblemEntry;
import org.minojudge.web.catalog.SumProblem;
import org.minojudge.web.site.Answer;
import org.minojudge.web.site.Client;
import org.minojudge.web.site.TestSite;

/** One setter at one problem's pages, sending their forms as a browser would. */
record Desk(TestSite site, Client client, String slug) {
    static final String EDITOR = "form[data-editing]";

    static Desk blank(TestSite site, String slug) {
        Client client = site.setter();
        client.post(Draft.HOME, "title", "Sum", "slug", slug).expect(303);
        return new Desk(site, client, slug);
    }

    static Desk imported(TestSite site, String slug, Map<String, String> files) {
        Client client = site.setter();
        client.upload("/manage/imports", "files", slug + ".zip", SumProblem.zip(files))
                .expect(303);
        return new Desk(site, client, slug);
    }

    String url(String path) {
        return Draft.HOME + "/" + slug + path;
    }

    Document page(String path) {
        return client.get(url(path)).expect(200).html();
    }

    /** Opens an editor, changes fields and saves. */
    @CanIgnoreReturnValue
    Answer save(String path, String... fields) {
        return send(page(path).expectFirst(EDITOR), fields).expect(303);
    }

    @CanIgnoreReturnValue
    Answer send(Element form, String... changes) {
        return client.post(form.attr("action"), fields(form, changes));
    }

    @CanIgnoreReturnValue
    Answer upload(Element form, String field, String fileName, String content, String... changes) {
        return client.upload(form.attr("action"), field, fileName, content.getBytes(UTF_8), fields(form, changes));
    }

    private static String[] fields(Element form, String... changes) {
        List<String> fields = new ArrayList<>(List.of(changes));
        Set<String> changed = IntStream.range(0, changes.length / 2)
                .mapToObj(i -> changes[2 * i])
                .collect(Collectors.toSet());
        for (Element field : form.select("input[name]:not([type=file]), textarea, select")) {
            boolean unticked = field.is("[type=checkbox], [type=radio]") && !field.hasAttr("checked");
            if (!unticked && !changed.contains(field.attr("name"))) {
                fields.addAll(List.of(field.attr("name"), value(field)));
            }
        }
        return fields.toArray(String[]::new);
    }

    private static String value(Element field) {
        return switch (field.tagName()) {
            case "textarea" -> field.wholeText().replaceFirst("^\n", "").replace("\n", "\r\n");
            case "select" ->
                field.expectFirst(field.select("[selected]").isEmpty() ? "option" : "[selected]")
                        .val();
            default -> field.val();
        };
    }

    @CanIgnoreReturnValue
    Answer arrange(String... fields) {
        return send(page("/tests").expectFirst("#list"), fields);
    }

    /** The page once the background work that it shows has ended. */
    Document await(String path) {
        try (Stream<String> lines = client.lines(url(path + "/events"))) {
            assertThat(lines.anyMatch(line -> line.matches("event: ?end"))).isTrue();
        }
        return page(path);
    }

    Document verify() {
        client.post(url("/verify")).expect(303);
        return await("/verify");
    }

    void publish() {
        Document report = verify();
        assertThat(report.expectFirst("#proof").attr("data-state"))
                .as(report.select("#findings").text())
                .isEqualTo("passed");
        send(report.expectFirst("#publish")).expect(303);
    }

    ProblemEntry entry() {
        return site.site().problems().catalog().find(slug).orElseThrow();
    }

    Problem problem() {
        return site.site().problems().packages().problem(Drafts.newest(entry()).manifest());
    }

    /** Each test as its group, input and answer, in order. */
    List<String> tests() {
        return problem()
                .judging()
                .data()
                .tests()
                .map(test -> TestEdits.groupOf(test.name()) + ": "
                        + read(test.input()).strip() + " -> "
                        + (test.answer() == null ? "?" : read(test.answer()).strip()))
                .toList();
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
