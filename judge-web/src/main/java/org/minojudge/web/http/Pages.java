package org.minojudge.web.http;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fills the templates, which were compiled with the project. */
final class Pages {
    private final TemplateEngine engine = TemplateEngine.createPrecompiled(ContentType.Html);
    private final List<MenuEntry> menu;
    private final Clock clock;

    Pages(List<MenuEntry> menu, Clock clock) {
        this.menu = menu;
        this.clock = clock;
    }

    Page page(Request request) {
        return new Page(request, menu, clock.instant());
    }

    String render(Page page, String template, Map<String, ? extends @Nullable Object> parameters) {
        Map<String, @Nullable Object> all = new HashMap<>(parameters);
        all.put("page", page);
        StringOutput html = new StringOutput();
        engine.render(template + ".jte", all, html);
        return html.toString();
    }
}
