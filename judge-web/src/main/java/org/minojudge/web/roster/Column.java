package org.minojudge.web.roster;

import java.text.Normalizer;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.minojudge.web.http.Text;

/** What a column of a roster can hold, and the headings that say so, the most telling first. */
enum Column {
    USERNAME("username login loginid sisloginid account handle userid user 아이디 계정 사용자명 사용자이름 사용자id 로그인 로그인id id"),
    STUDENT_NUMBER(
            "studentnumber studentno studentnum studentid student# idnumber matriculationnumber sisuserid 학번 수험번호 학생번호 id"),
    TEAM("team teamname 팀 팀명 팀이름 조"),
    NAME("fullname displayname studentname name student 성명 학생명 학생이름 이름"),
    GIVEN_NAME("firstname givenname forename"),
    FAMILY_NAME("lastname familyname surname 성"),
    ORGANIZATION(
            "organization organisation affiliation institution university school company department 소속 학교 학교명 대학교 기관 학과 대학");

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes it so.
    private final List<String> headings;

    Column(String headings) {
        this.headings = List.of(headings.split(" "));
    }

    /** Where each column is, if these cells are a header. A cell serves one column. */
    static Map<Column, Integer> find(List<String> cells) {
        List<String> keys = cells.stream().map(Column::key).toList();
        Map<Column, Integer> places = new EnumMap<>(Column.class);
        for (Column column : values()) {
            column.headings.stream()
                    .map(keys::indexOf)
                    .filter(place -> place >= 0 && !places.containsValue(place))
                    .findFirst()
                    .ifPresent(place -> places.put(column, place));
        }
        return places;
    }

    /** A heading without its letter case, spacing and punctuation. */
    static String key(String heading) {
        return Normalizer.normalize(heading, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}#]", "");
    }

    Text label() {
        return Text.of("roster.column." + name());
    }
}
