package org.minojudge.web.rejudge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.minojudge.web.catalog.Catalog;
import org.minojudge.web.catalog.ProblemEntry;
import org.minojudge.web.catalog.ProblemVersion;
import org.minojudge.web.contest.model.Contest;
import org.minojudge.web.contest.model.LetteredProblem;
import org.minojudge.web.http.HttpError;

/**
 * The version on which a rejudge judges one problem's submissions, in one contest or, with none, in practice.
 *
 * @param due the version that it would use if it were started now
 */
public record RejudgeVersion(
        @Nullable Contest contest, ProblemEntry problem, ProblemVersion version, ProblemVersion due) {
    /** Those of a rejudge. {@code contests} gives the contest with an id. */
    static List<RejudgeVersion> of(Handle handle, Rejudge rejudge, Catalog catalog, LongFunction<Contest> contests) {
        return of(ids(handle, rejudge), rejudge, catalog, contests);
    }

    /** A target as it is stored. {@code virtual} is whether its submissions are from the contest's virtual tries. */
    record Ids(Optional<Long> contest, boolean virtual, long version) {}

    /** In the order of the contests, which is that of their locks. It reads every item, and its submission unless all are from practice. */
    static List<Ids> ids(Handle handle, Rejudge rejudge) {
        if (rejudge.scope().practiceOnly()) {
            return handle.select(
                            "SELECT DISTINCT version_id FROM rejudge_item WHERE rejudge_id = ? ORDER BY 1",
                            rejudge.id())
                    .map((row, context) -> new Ids(Optional.empty(), false, row.getLong(1)))
                    .list();
        }
        return handle.select(
                        "SELECT DISTINCT " + RejudgeScopes.CONTEST + ", s.virtual_contest_id IS NOT NULL, i.version_id"
                                + " FROM " + RejudgeItemTable.ITEMS
                                + " WHERE i.rejudge_id = ? ORDER BY 1 NULLS FIRST, 3",
                        rejudge.id())
                .map((row, context) ->
                        new Ids(Optional.ofNullable(row.getObject(1, Long.class)), row.getBoolean(2), row.getLong(3)))
                .list();
    }

    static List<RejudgeVersion> of(List<Ids> ids, Rejudge rejudge, Catalog catalog, LongFunction<Contest> contests) {
        Map<Long, Contest> known = new HashMap<>();
        return ids.stream()
                .map(one -> {
                    Optional<Contest> contest = one.contest().map(id -> known.computeIfAbsent(id, contests::apply));
                    ProblemVersion version = catalog.version(one.version());
                    ProblemEntry problem = catalog.get(version.problemId());
                    // Such tries follow their contest's version, but cannot move it, and need nobody there to decide.
                    boolean follows = one.virtual()
                            && (rejudge.scope().submissionId() != null
                                    || contest.orElseThrow().isFinal());
                    ProblemVersion due = contest.filter(
                                    any -> follows || rejudge.scope().keepsVersions())
                            .flatMap(found -> found.problem(problem.id()))
                            .map(LetteredProblem::version)
                            .orElse(problem.current());
                    return new RejudgeVersion(follows ? null : contest.orElse(null), problem, version, due);
                })
                .distinct()
                .toList();
    }

    /** Why the rejudge can no longer be applied, if there is a reason in this target. */
    Optional<HttpError> obstacle() {
        if (version.id() != due.id()) {
            return Optional.of(
                    due.isDraft()
                            ? HttpError.of(409, "rejudge.stale-draft", problem.slug())
                            : HttpError.of(409, "rejudge.stale", problem.slug(), due.number()));
        }
        return contest != null && contest.isFinal()
                ? Optional.of(HttpError.of(409, "rejudge.finalized"))
                : Optional.empty();
    }

    /** The problem as the contest has it, if applying the rejudge moves it to another version. */
    Optional<LetteredProblem> moves() {
        return Optional.ofNullable(contest)
                .flatMap(found -> found.problem(problem.id()))
                .filter(lettered -> lettered.version().id() != version.id());
    }
}
