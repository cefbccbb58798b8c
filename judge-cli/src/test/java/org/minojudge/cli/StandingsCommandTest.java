package org.minojudge.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandingsCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int standings(Path feed, String... options) {
        String[] arguments = Stream.concat(Stream.of("standings", feed.toString()), Stream.of(options))
                .toArray(String[]::new);
        return Main.run(new PrintWriter(out), new PrintWriter(err), arguments);
    }

    @Test
    void ranksARealContestAsItsJuryDid() throws IOException {
        Path folder = Path.of(System.getProperty("judge.shared"), "standings");
        assumeTrue(Files.isDirectory(folder), "The reference feed is not at " + folder);
        assertThat(standings(folder.resolve("nerc-2022.ndjson"))).isZero();
        assertThat(out.toString().lines())
                .hasSize(282)
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(folder.resolve("nerc-2022.tsv")));
    }

    @Test
    void printsAScoreContestBothWays(@TempDir Path folder) throws IOException {
        Path feed = Files.writeString(folder.resolve("feed"), """
                {"type":"contest","data":{"duration":"1:00:00","scoreboard_type":"score"}}
                {"type":"teams","id":"a","data":{"id":"a"}}
                """);
        assertThat(standings(feed)).isZero();
        assertThat(standings(feed, "--json")).isZero();
        assertThat(out.toString()).startsWith("rank\tteam\tscore\n1\ta\t0\n{").contains("\"rank\":1,\"team_id\":\"a\"");
    }

    @Test
    void namesWhatItCannotRead(@TempDir Path folder) throws IOException {
        assertThat(standings(folder.resolve("absent"))).isEqualTo(2);
        assertThat(standings(Files.writeString(folder.resolve("cut"), "\n{\"type\":")))
                .isEqualTo(2);
        assertThat(err.toString()).contains("absent is not a file", "cut: line 2: not valid JSON");
        assertThat(out.toString()).isEmpty();
    }
}
