package org.minojudge.web.contest.scoreboard;

import org.jspecify.annotations.Nullable;

/**
 * A row as HTML. In an update, a part that has not changed is empty.
 *
 * @param place the cell with its rank and medal
 * @param cells the others
 */
public record Line(String team, String place, String cells) {
    Line without(@Nullable Line had) {
        return had == null
                ? this
                : new Line(team, place.equals(had.place) ? "" : place, cells.equals(had.cells) ? "" : cells);
    }
}
