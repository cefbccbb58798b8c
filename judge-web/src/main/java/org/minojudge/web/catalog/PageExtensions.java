package org.minojudge.web.catalog;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.minojudge.web.http.Request;

/** All that other features add to one kind of page. */
public final class PageExtensions<T> {
    private final List<PageExtension<T>> extensions = new CopyOnWriteArrayList<>();

    public void add(PageExtension<T> extension) {
        extensions.add(extension);
    }

    public List<Tab> tabs(Request request, T subject) {
        return extensions.stream()
                .flatMap(extension -> extension.tabs(request, subject).stream())
                .sorted(Comparator.comparingInt(Tab::order))
                .toList();
    }

    public List<Panel> panels(Request request, T subject) throws IOException {
        List<Panel> panels = new ArrayList<>();
        for (PageExtension<T> extension : extensions) {
            panels.addAll(extension.panels(request, subject));
        }
        return panels;
    }
}
