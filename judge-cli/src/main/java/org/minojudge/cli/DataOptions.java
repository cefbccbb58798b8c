package org.minojudge.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.minojudge.web.backup.SiteData;
import picocli.CommandLine.Option;

/** The options of every command that opens a site's data. */
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class DataOptions {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "${env:JUDGE_DATA:-data}",
            description = "Where everything is kept. Default: JUDGE_DATA, or ./data.")
    private Path folder;

    @Option(
            names = "--db",
            paramLabel = "JDBC_URL",
            defaultValue = "${env:JUDGE_DB}",
            description = "A PostgreSQL database, in place of H2 in the data folder. Default: JUDGE_DB.")
    private @Nullable String database;

    Path folder() {
        return folder.toAbsolutePath().normalize();
    }

    @Nullable
    String database() {
        return database;
    }

    SiteData open() {
        return new SiteData(folder, database);
    }
}
