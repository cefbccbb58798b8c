package org.minojudge.web.practice;

import org.minojudge.web.http.Page;

/** A problem's judged practice submissions, without those of staff and those that are ignored. */
public record Counts(long submissions, long accepted, long solvers) {
    static final Counts NONE = new Counts(0, 0, 0);

    /** A dash until there is a submission. */
    public String rate(Page page) {
        return submissions == 0 ? "–" : page.t("practice.percent", (double) accepted / submissions);
    }
}
