package org.minojudge.web.catalog;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minojudge.web.http.Access;
import org.minojudge.web.http.Rate;
import org.minojudge.web.http.Request;
import org.minojudge.web.http.Response;
import org.minojudge.web.http.Routes;
import org.minojudge.web.http.Text;

/** The page of one problem. */
public final class ProblemPages {
    private final Catalog catalog;
    private final Statements statements;
    private final PageExtensions<ProblemEntry> extensions = new PageExtensions<>();

    ProblemPages(Catalog catalog, Statements statements) {
        this.catalog = catalog;
        this.statements = statements;
    }

    void register(Routes routes) {
        routes.get("/problems/{slug}", Access.ANYONE, Rate.READ, request -> show(request, readable(request)));
        routes.get("/problems/{slug}/files/{file*}", Access.ANYONE, Rate.READ, request -> {
            ProblemEntry problem = readable(request);
            return statements.file(problem.current(), filesUrl(problem), request.path("file"));
        });
    }

    public void extend(PageExtension<ProblemEntry> extension) {
        extensions.add(extension);
    }

    /** The tabs of a problem, for the template {@code catalog/heading} on another feature's page about it. */
    public List<Tab> tabs(Request request, ProblemEntry problem) {
        List<Tab> tabs = new ArrayList<>(List.of(new Tab(0, Text.of("catalog.statement"), problem.url())));
        tabs.addAll(extensions.tabs(request, problem));
        return tabs;
    }

    /** The page of a problem that the viewer may read. */
    public Response show(Request request, ProblemEntry problem) throws IOException {
        return Response.page("catalog/problem")
                .with("problem", problem)
                .with("tabs", tabs(request, problem))
                .with("statement", statements.html(request, problem.current(), filesUrl(problem)))
                .with("panels", extensions.panels(request, problem));
    }

    private ProblemEntry readable(Request request) {
        return catalog.require(request.viewer().orElse(null), request.path("slug"), ProblemAccess.READ_ONLY);
    }

    private static String filesUrl(ProblemEntry problem) {
        return problem.url() + "/files/";
    }
}
