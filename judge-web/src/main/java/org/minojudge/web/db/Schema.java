package org.minojudge.web.db;

import java.util.Objects;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.MigrationVersion;

/** A database's migrations, each known by its number. */
public final class Schema {
    private final DataSource source;

    Schema(DataSource source) {
        this.source = source;
    }

    /** The last migration that the database has had; 0 for an empty one. */
    public int current() {
        return last(Stream.of(flyway(MigrationVersion.LATEST).info().applied()));
    }

    /** The last migration of this release. */
    public int newest() {
        return last(Stream.of(flyway(MigrationVersion.LATEST).info().all())
                .filter(info -> info.getState().isResolved()));
    }

    /** Brings the database up to this release. Servers that start together take turns. */
    public void migrate() {
        migrate(MigrationVersion.LATEST);
    }

    public void migrateTo(int number) {
        migrate(MigrationVersion.fromVersion(Integer.toString(number)));
    }

    private void migrate(MigrationVersion target) {
        try {
            Flyway flyway = flyway(target);
            for (MigrationInfo applied : flyway.info().applied()) {
                if (applied.getState() == MigrationState.FUTURE_SUCCESS
                        || applied.getState() == MigrationState.FUTURE_FAILED) {
                    throw new StorageException("This database comes from a newer release of Mino Judge (schema "
                            + applied.getVersion() + "). Run that release, or restore a backup made by this one.");
                }
            }
            flyway.migrate();
        } catch (FlywayException failure) {
            throw new StorageException("The database's schema cannot be updated: " + failure.getMessage(), failure);
        }
    }

    private Flyway flyway(MigrationVersion target) {
        return Flyway.configure()
                .dataSource(source)
                .locations("classpath:db/migration")
                .target(target)
                .load();
    }

    private static int last(Stream<MigrationInfo> migrations) {
        return migrations
                .map(MigrationInfo::getVersion)
                .filter(Objects::nonNull)
                .mapToInt(version -> version.getMajor().intValueExact())
                .max()
                .orElse(0);
    }
}
