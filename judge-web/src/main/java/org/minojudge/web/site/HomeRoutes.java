package org.minojudge.web.site;

import java.util.Map;
import org.minojudge.web.db.Database;
import org.minojudge.web.http.Access;
import org.minojudge.web.http.Rate;
import org.minojudge.web.http.Response;
import org.minojudge.web.http.Routes;

/** The readiness check. */
final class HomeRoutes {
    private final Database database;

    HomeRoutes(Database database) {
        this.database = database;
    }

    void register(Routes routes) {
        routes.get("/healthz", Access.ANYONE, Rate.perMinute("health", 60_000, 60_000), request -> {
            database.read(handle -> handle.select("SELECT 1").mapTo(int.class).one());
            return Response.json(Map.of("status", "ok"));
        });
    }
}
