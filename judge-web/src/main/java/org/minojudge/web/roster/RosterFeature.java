package org.minojudge.web.roster;

import java.time.Clock;
import org.minojudge.web.db.Database;

/** Builds the parts of this package, and lends other features those that they need. */
public final class RosterFeature {
    private final Rosters rosters;

    public RosterFeature(Database database, Clock clock) {
        rosters = new Rosters(database, clock);
    }

    public Rosters rosters() {
        return rosters;
    }
}
