package org.minojudge.web.catalog;

import java.io.IOException;
import java.util.List;
import org.minojudge.web.http.Request;

/** Adds tabs and panels to the page about a subject, which the viewer is already known to be allowed to see. */
public interface PageExtension<T> {
    default List<Tab> tabs(Request request, T subject) {
        return List.of();
    }

    default List<Panel> panels(Request request, T subject) throws IOException {
        return List.of();
    }
}
