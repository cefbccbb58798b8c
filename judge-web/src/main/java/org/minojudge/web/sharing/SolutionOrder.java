package org.minojudge.web.sharing;

/** How shared solutions can be sorted. Each has an index, and another for the solutions in one language. */
public enum SolutionOrder {
    SIZE("s.source_bytes, s.submission_id"),
    TIME("s.time_ms, s.submission_id"),
    LANGUAGE("s.language, s.source_bytes, s.submission_id"),
    NEWEST("s.submission_id DESC");

    private final String columns;

    SolutionOrder(String columns) {
        this.columns = columns;
    }

    String columns() {
        return columns;
    }
}
