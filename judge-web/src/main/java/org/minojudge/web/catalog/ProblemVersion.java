package org.minojudge.web.catalog;

import java.time.Instant;

/**
 * One state of a problem, which never changes.
 *
 * @param number counts the problem's publishes from 1; 0 for a draft
 */
public record ProblemVersion(long id, long problemId, int number, String manifest, Summary summary, Instant createdAt) {
    public boolean isDraft() {
        return number == 0;
    }
}
