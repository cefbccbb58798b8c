package org.minojudge.web.roster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.minojudge.web.account.Names;
import org.minojudge.web.account.NewAccount;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.Role;
import org.minojudge.web.http.Text;

/** Reads a roster as spreadsheets save it: any of three separators, and whatever stands above the header. */
final class SheetReader {
    static final int MAX_PEOPLE = 5_000;

    private static final int HEADER_WITHIN = 30;
    private static final int SHOWN_CHARACTERS = 120;

    /** What a spreadsheet makes of a long number: 2.02E+09, 2,024,001 or 2024001.0. */
    private static final Pattern REFORMATTED =
            Pattern.compile("\\d([.,]\\d+)?[eE]\\+\\d+|\\d[.,]\\d+[eE]\\d+|\\d{1,3}(,\\d{3})++|\\d++[.,]0+");

    /** The two ways to make a spreadsheet keep leading zeros: ="007" and '007. */
    private static final Pattern KEPT_AS_TEXT = Pattern.compile("^=\"(.*)\"$|^'(\\d+)$");

    private static final Pattern HANGUL = Pattern.compile("\\p{IsHangul}+");

    private final Header header;
    private final Map<String, Long> usernames = new HashMap<>();
    private final Map<String, Long> studentNumbers = new HashMap<>();

    private record Header(char separator, Cells.Line line, Map<Column, Integer> places) {}

    private SheetReader(Header header) {
        this.header = header;
    }

    /** Throws a 400 for a fault of the whole file. */
    static Sheet read(String file) {
        // Files that were joined together have a byte order mark in the middle, too.
        String text = file.replace("\uFEFF", "");
        Header header = findHeader(text);
        Cells cells = Cells.split(text, header.separator(), HEADER_WITHIN + MAX_PEOPLE + 1);
        if (cells.brokenRow() > 0) {
            throw HttpError.badRequest("roster.open-quote", Long.toString(cells.brokenRow()));
        }
        List<Cells.Line> lines = cells.rows().stream()
                .filter(line -> line.number() > header.line().number())
                .toList();
        if (lines.size() > MAX_PEOPLE) {
            throw HttpError.of(413, "roster.too-many", MAX_PEOPLE);
        }
        if (lines.isEmpty()) {
            throw HttpError.badRequest("roster.no-rows");
        }
        return new SheetReader(header).read(lines);
    }

    /** The row, under any separator, with the most known headings. */
    private static Header findHeader(String text) {
        List<Header> candidates = new ArrayList<>();
        for (char separator : new char[] {',', ';', '\t'}) {
            for (Cells.Line line : Cells.split(text, separator, HEADER_WITHIN).rows()) {
                candidates.add(new Header(separator, line, Column.find(line.cells())));
            }
        }
        return candidates.stream()
                .filter(found -> found.places().containsKey(Column.USERNAME)
                        || found.places().containsKey(Column.STUDENT_NUMBER))
                .max(Comparator.comparingInt(found -> found.places().size()))
                .orElseThrow(() -> HttpError.badRequest("roster.no-header"));
    }

    private Sheet read(List<Cells.Line> lines) {
        List<Sheet.Row> rows = new ArrayList<>();
        List<Sheet.Fault> faults = new ArrayList<>();
        for (Cells.Line line : lines) {
            if (line.cells().equals(header.line().cells())) {
                continue;
            }
            try {
                rows.add(row(line));
            } catch (HttpError refusal) {
                String cells =
                        line.cells().stream().filter(cell -> !cell.isEmpty()).collect(Collectors.joining(", "));
                faults.add(new Sheet.Fault(line.number(), shorten(cells), refusal.text()));
            }
        }
        return new Sheet(headings(), rows, faults);
    }

    private List<Sheet.Heading> headings() {
        List<String> cells = header.line().cells();
        Map<Integer, Text> meanings = new HashMap<>();
        header.places().forEach((column, place) -> {
            String key = Column.key(cells.get(place));
            if (cells.stream().map(Column::key).filter(key::equals).count() > 1) {
                throw HttpError.badRequest("roster.two-columns", shorten(cells.get(place)));
            }
            meanings.put(place, column.label());
        });
        return IntStream.range(0, cells.size())
                .filter(place -> !cells.get(place).isEmpty())
                .mapToObj(place -> new Sheet.Heading(shorten(cells.get(place)), meanings.get(place)))
                .toList();
    }

    private Sheet.Row row(Cells.Line line) {
        if (line.cells().stream().skip(header.line().cells().size()).anyMatch(cell -> !cell.isEmpty())) {
            throw HttpError.badRequest("roster.extra-cells");
        }
        String studentNumber = identifier(line, Column.STUDENT_NUMBER);
        String given = identifier(line, Column.USERNAME);
        String username = given.isEmpty() ? studentNumber : given;
        if (username.isEmpty()) {
            throw HttpError.badRequest("roster.no-username");
        }
        NewAccount account = new NewAccount(username, name(line), cell(line, Column.ORGANIZATION), Role.CONTESTANT);
        requireFirst(usernames, username, line);
        if (!studentNumber.isEmpty()) {
            requireFirst(studentNumbers, studentNumber, line);
        }
        return new Sheet.Row(line.number(), account, studentNumber, cell(line, Column.TEAM));
    }

    private String identifier(Cells.Line line, Column column) {
        String value = KEPT_AS_TEXT.matcher(cell(line, column)).replaceFirst("$1$2");
        if (REFORMATTED.matcher(value).matches()) {
            throw HttpError.badRequest("roster.reformatted", value);
        }
        return value;
    }

    private String name(Cells.Line line) {
        String whole = cell(line, Column.NAME);
        String family = cell(line, Column.FAMILY_NAME);
        boolean hasGiven = header.places().containsKey(Column.GIVEN_NAME);
        if (hasGiven && !whole.isEmpty()) {
            return whole;
        }
        // Beside a family name, "Name" and 이름 mean the given one.
        String given = hasGiven ? cell(line, Column.GIVEN_NAME) : whole;
        return HANGUL.matcher(family + given).matches() ? family + given : given + " " + family;
    }

    private String cell(Cells.Line line, Column column) {
        return Names.line(column.name(), line.cell(header.places().getOrDefault(column, -1)));
    }

    private static void requireFirst(Map<String, Long> seen, String value, Cells.Line line) {
        Long earlier = seen.putIfAbsent(value.toLowerCase(Locale.ROOT), line.number());
        if (earlier != null) {
            throw HttpError.badRequest("roster.repeated", value, earlier.toString());
        }
    }

    private static String shorten(String text) {
        return text.length() > SHOWN_CHARACTERS ? text.substring(0, SHOWN_CHARACTERS) + "…" : text;
    }
}
