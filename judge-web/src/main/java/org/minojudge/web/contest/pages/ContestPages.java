package org.minojudge.web.contest.pages;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.minojudge.web.catalog.PageExtension;
import org.minojudge.web.catalog.PageExtensions;
import org.minojudge.web.catalog.Panel;
import org.minojudge.web.catalog.ProblemEntry;
import org.minojudge.web.catalog.Tab;
import org.minojudge.web.contest.model.ContestViewer;
import org.minojudge.web.contest.model.Contests;
import org.minojudge.web.http.EventStream;
import org.minojudge.web.http.Request;
import org.minojudge.web.http.Response;

/** The frame of a contest's pages, and the places where other features add to them. */
public final class ContestPages {
    private final Contests contests;
    private final PageExtensions<ContestViewer> everyPage = new PageExtensions<>();
    private final PageExtensions<ProblemEntry> problemPage = new PageExtensions<>();
    private final List<Subscriber> subscribers = new CopyOnWriteArrayList<>();

    /** Sends its own events on the one stream that each of a contest's pages has open. */
    @FunctionalInterface
    public interface Subscriber {
        /**
         * Reads the request while it can still be refused, and gives what to do once the stream is open. A page in a
         * hidden tab closes its stream and opens another later, so begin with the present state.
         */
        Consumer<EventStream> prepare(Request request, ContestViewer viewer);
    }

    public ContestPages(Contests contests) {
        this.contests = contests;
    }

    /** Adds tabs to every page of a contest, and {@code MAIN} panels under them. */
    public void extend(PageExtension<ContestViewer> extension) {
        everyPage.add(extension);
    }

    /** Adds panels to a contest's problem pages. */
    public void extendProblems(PageExtension<ProblemEntry> extension) {
        problemPage.add(extension);
    }

    public void subscribe(Subscriber subscriber) {
        subscribers.add(subscriber);
    }

    /** A template that is given a {@link Frame} named {@code frame}, for the contest that the route's {@code {id}} names. */
    public Response page(Request request, String template) throws IOException {
        ContestViewer viewer = contests.viewer(request);
        List<Tab> tabs = everyPage.tabs(request, viewer);
        String current = tabs.stream()
                .map(Tab::href)
                .filter(href -> (request.path() + "/").startsWith(href + "/"))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        String panels = Panel.join(everyPage.panels(request, viewer), Panel.Place.MAIN);
        return Response.page(template).with("frame", new Frame(viewer, tabs, current, panels, Frame.stateOf(viewer)));
    }

    List<Tab> tabs(Request request, ContestViewer viewer) {
        return everyPage.tabs(request, viewer);
    }

    List<Panel> problemPanels(Request request, ProblemEntry problem) throws IOException {
        return problemPage.panels(request, problem);
    }

    List<Subscriber> subscribers() {
        return subscribers;
    }
}
