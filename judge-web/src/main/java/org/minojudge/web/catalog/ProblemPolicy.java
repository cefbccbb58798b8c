package org.minojudge.web.catalog;

import org.jspecify.annotations.Nullable;
import org.minojudge.web.http.User;

/** Lets contests narrow or widen who reaches a published problem. It is not asked about the problem's staff. */
@FunctionalInterface
public interface ProblemPolicy {
    /** Called for each row of a list, so it must be quick. {@code viewer} is null for a visitor. */
    ProblemAccess access(@Nullable User viewer, ProblemEntry problem, ProblemAccess usual);
}
