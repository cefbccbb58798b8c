package org.minojudge.web.db;

import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;

/** Brings a database up to this release's schema. */
final class Schema {
    private Schema() {}

    static void migrate(DataSource source) {
        try {
            Flyway flyway = Flyway.configure()
                    .dataSource(source)
                    .locations("classpath:db/migration")
                    .load();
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
}
