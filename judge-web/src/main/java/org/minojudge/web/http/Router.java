package org.minojudge.web.http;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Finds the route for a path. A fixed segment wins over a variable, whatever the order of registration. */
final class Router {
    record Match(Route route, Map<String, String> variables) {}

    private record Entry(Route route, List<String> segments) {
        /** Sorts fixed segments before variables, and those before a rest. */
        String shape() {
            return segments.stream()
                    .map(segment -> segment.endsWith("*}") ? "2" : segment.startsWith("{") ? "1" : "0" + segment)
                    .collect(Collectors.joining("/"));
        }

        Optional<Match> match(List<String> path) {
            Map<String, String> variables = new HashMap<>();
            for (int i = 0; i < segments.size(); i++) {
                String segment = segments.get(i);
                if (i == path.size()) {
                    return Optional.empty();
                } else if (segment.endsWith("*}")) {
                    String rest = String.join("/", path.subList(i, path.size()));
                    variables.put(segment.substring(1, segment.length() - 2), rest);
                    return Optional.of(new Match(route, variables));
                } else if (segment.startsWith("{")) {
                    variables.put(segment.substring(1, segment.length() - 1), path.get(i));
                } else if (!segment.equals(path.get(i))) {
                    return Optional.empty();
                }
            }
            return path.size() == segments.size() ? Optional.of(new Match(route, variables)) : Optional.empty();
        }
    }

    private final List<Entry> entries;

    Router(List<Route> routes) {
        entries = routes.stream()
                .map(route -> new Entry(route, split(route.path())))
                .sorted(Comparator.comparing(Entry::shape))
                .toList();
        Set<String> seen = new HashSet<>();
        for (Entry entry : entries) {
            if (!seen.add(entry.route().method() + " " + entry.shape())) {
                throw new IllegalArgumentException("Two routes answer " + entry.route());
            }
        }
    }

    /** Throws 404 or 405 when there is no route. */
    Match find(String method, String path) {
        List<String> segments = split(path);
        Set<String> allowed = new TreeSet<>();
        for (Entry entry : entries) {
            Optional<Match> match = entry.match(segments);
            if (match.isPresent()) {
                if (entry.route().method().equals(method.equals("HEAD") ? "GET" : method)) {
                    return match.get();
                }
                allowed.add(entry.route().method());
            }
        }
        if (allowed.isEmpty()) {
            throw HttpError.notFound();
        }
        String methods = String.join(", ", allowed);
        throw HttpError.of(405, "http.wrong-method", method, methods).withHeader("Allow", methods);
    }

    private static List<String> split(String path) {
        return Arrays.stream(path.split("/")).filter(part -> !part.isEmpty()).toList();
    }
}
