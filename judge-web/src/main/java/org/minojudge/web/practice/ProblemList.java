package org.minojudge.web.practice;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.minojudge.web.catalog.Catalog;
import org.minojudge.web.catalog.ProblemAccess;
import org.minojudge.web.catalog.ProblemEntry;
import org.minojudge.web.http.Access;
import org.minojudge.web.http.Form;
import org.minojudge.web.http.Menu;
import org.minojudge.web.http.Rate;
import org.minojudge.web.http.Request;
import org.minojudge.web.http.Response;
import org.minojudge.web.http.Routes;
import org.minojudge.web.http.User;

/** The problem list, which is the home page. */
final class ProblemList {
    private static final int PAGE_SIZE = 100;

    private final Catalog catalog;
    private final Statistics statistics;

    ProblemList(Catalog catalog, Statistics statistics) {
        this.catalog = catalog;
        this.statistics = statistics;
    }

    void register(Routes routes) {
        routes.get("/", Access.ANYONE, Rate.READ, this::show);
        routes.get("/problems", Access.ANYONE, Rate.READ, this::show);
        routes.menu(Menu.MAIN, 10, "catalog.problems", "/problems", Access.ANYONE);
    }

    private Response show(Request request) {
        Form query = request.query();
        List<String> words =
                Pattern.compile("\\s+").splitAsStream(folded(query.value("q"))).toList();
        Optional<String> tag = query.optional("tag");
        Optional<Mark> mark = query.choice("mark", Mark.class);
        long after = query.number("after", 0, Long.MAX_VALUE).orElse(0L);

        List<ProblemRow> all = rows(request.viewer().orElse(null));
        List<ProblemRow> matching = all.stream()
                .filter(row -> row.problem().id() > after)
                .filter(row -> tag.map(row.tags()::contains).orElse(true))
                .filter(row -> mark.map(row.mark()::equals).orElse(true))
                .filter(row -> words.stream().allMatch(searchedText(row)::contains))
                .limit(PAGE_SIZE + 1)
                .toList();
        boolean more = matching.size() > PAGE_SIZE;
        return Response.page("practice/problems")
                .with("query", query)
                .with("any", !all.isEmpty())
                .with(
                        "tags",
                        all.stream()
                                .flatMap(row -> row.tags().stream())
                                .distinct()
                                .sorted()
                                .toList())
                .with("rows", more ? matching.subList(0, PAGE_SIZE) : matching)
                .with(
                        "next",
                        more
                                ? Long.toString(
                                        matching.get(PAGE_SIZE - 1).problem().id())
                                : null);
    }

    private List<ProblemRow> rows(@Nullable User viewer) {
        statistics.catchUp();
        List<ProblemEntry> visible = catalog.visibleTo(viewer);
        Map<Long, Counts> counts = statistics.counts(visible);
        Map<Long, Mark> marks = viewer == null ? Map.of() : statistics.ownMarks(viewer);
        return visible.stream()
                .map(problem -> {
                    boolean open = catalog.access(viewer, problem) == ProblemAccess.OPEN;
                    return new ProblemRow(
                            problem,
                            open ? problem.current().summary().tags() : List.of(),
                            marks.getOrDefault(problem.id(), Mark.NEW),
                            open ? counts.getOrDefault(problem.id(), Counts.NONE) : null);
                })
                .toList();
    }

    private static String searchedText(ProblemRow row) {
        Collection<String> titles = row.problem().current().summary().titles().values();
        return folded(row.problem().slug() + " " + String.join(" ", titles) + " " + String.join(" ", row.tags()));
    }

    /** Text from a Mac has its Hangul in separate letters, and an input method may give wide Latin ones. */
    private static String folded(String text) {
        return java.text.Normalizer.normalize(text, java.text.Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT);
    }
}
