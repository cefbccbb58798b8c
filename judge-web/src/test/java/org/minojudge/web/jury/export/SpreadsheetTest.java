package org.minojudge.web.jury.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SpreadsheetTest {
    @Test
    void textNeverBecomesAFormulaANumberOrADate() {
        assertThat(Stream.of("=A1", "+1", "-x", "@me", " =1", "\tx", "007", "1-2", "1E5", "1\"&A1", "Ann")
                        .map(Spreadsheet::cell))
                .containsExactly(
                        "'=A1",
                        "'+1",
                        "'-x",
                        "'@me",
                        "' =1",
                        "'\tx",
                        "=\"007\"",
                        "=\"1-2\"",
                        "=\"1E5\"",
                        "1\"&A1",
                        "Ann");
    }

    @Test
    void pointsAreWrittenPlainly() {
        assertThat(Stream.of(100.0, 0.0, 200 / 3.0, 1e7)
                        .map(value -> Spreadsheet.points(value).toString()))
                .containsExactly("100", "0", "66.67", "10000000");
    }
}
