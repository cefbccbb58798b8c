package org.minojudge.web.roster;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.minojudge.web.account.NewAccount;
import org.minojudge.web.http.Text;

/**
 * What a roster file says.
 *
 * @param headings how each heading was understood
 * @param faults the rows that cannot be used; while there is one, nothing is imported
 */
public record Sheet(List<Heading> headings, List<Row> rows, List<Fault> faults) {
    /** The meaning is null for a column that is left out. */
    public record Heading(String text, @Nullable Text meaning) {}

    /** A person. Rows are numbered as a spreadsheet numbers them; an empty team means competing alone. */
    public record Row(long number, NewAccount account, String studentNumber, String team) {}

    public record Fault(long number, String cells, Text cause) {}
}
