package org.minojudge.web.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minojudge.web.http.HttpError;

class SheetReaderTest {
    private static List<String> people(String text) {
        Sheet sheet = SheetReader.read(text);
        assertThat(sheet.faults()).isEmpty();
        return sheet.rows().stream()
                .map(row -> String.join(
                        "|",
                        row.account().username(),
                        row.studentNumber(),
                        row.account().displayName(),
                        row.team()))
                .toList();
    }

    private static List<String> faults(String text) {
        return SheetReader.read(text).faults().stream()
                .map(fault -> fault.number() + " " + fault.cause().key())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "student number,name,team\n007,김똠방,Owls\n0012,\"Lee, Ann\",\n",
                "\uFEFFStudent No.;NAME;Team\r\n007;김똠방;Owls\r\n0012;Lee, Ann;\r\n",
                "학번\t성명\t팀\r007\t김똠방\tOwls\r0012\tLee, Ann",
                "sep=;\nClass list, by student ID;;\n;;\n\nSTUDENT_ID;Full name;team\n\n007;김똠방;Owls\n;;\n0012;Lee, Ann\n;;\n",
                ",No,학 번,이름,E-mail,팀명\n,1, 007 ,김똠방\u00A0,a@b,Owls\n,No,학 번,이름,E-mail,팀명\n,2,0012, \"Lee, Ann\",,\n",
                "student id,name,team\n=\"007\",김똠방,Owls\n'0012,\"Lee,\nAnn\",\n",
                "Last name;First name;ID number;Team\n김;똠방;007;Owls\nAnn;Lee,;0012;\n",
                "\tstudent id\tteam\tname\n\t007\tOwls\t김똠방\n\t0012\t\tLee, Ann\n"
            })
    void everySpellingGivesTheSamePeople(String text) {
        assertThat(people(text)).containsExactly("007|007|김똠방|Owls", "0012|0012|Lee, Ann|");
    }

    @Test
    void aTeamIsTheSameInAnyLetterCaseOrWidth() {
        assertThat(SheetReader.read("id,team\na,Owls\nb,OWLS\nc,Ｏｗｌｓ\nd,\ne,").teamCount())
                .isEqualTo(3);
    }

    @Test
    void idIsTheUsernameUnlessAnotherColumnIs() {
        assertThat(people("ID,학번\nann,01")).containsExactly("ann|01|ann|");
        assertThat(people("ID,Login\n01,ann")).containsExactly("ann|01|ann|");
    }

    @Test
    void badRowsAreNamedByTheirPlaceInTheSpreadsheet() {
        assertThat(
                        faults(
                                "Title\n\nusername,student id,name\nann,1,A\n\nbob,2.02E+09,B\nANN,3,C\ncy,1,D\n,,E\nd e,6,F\nfay,7,Lee, G\ngil,8.0,H"))
                .containsExactly(
                        "6 roster.reformatted",
                        "7 roster.repeated",
                        "8 roster.repeated",
                        "9 roster.no-username",
                        "10 account.bad-username",
                        "11 roster.extra-cells",
                        "12 roster.reformatted");
        assertThat(faults("학번;이름\n2,02E+09;가")).containsExactly("2 roster.reformatted");
    }

    @Test
    void aFaultOfTheWholeFileNamesItsCause() {
        assertThatThrownBy(() -> SheetReader.read("ann,Ann\nbob,Bob")).hasMessageContaining("No header");
        assertThatThrownBy(() -> SheetReader.read("username\n")).hasMessageContaining("no rows");
        assertThatThrownBy(() -> SheetReader.read("username,name\nann,A\nbob,\"B\ncy,C"))
                .hasMessageContaining("Row 3");
        assertThatThrownBy(() -> SheetReader.read("team,username,Username\nx,ann,bob"))
                .hasMessageContaining("Two columns");
        assertThatThrownBy(() -> SheetReader.read("username\n" + "a\n".repeat(SheetReader.MAX_PEOPLE + 1)))
                .hasMessageContaining("5,000");
    }

    @Test
    @Timeout(60)
    void aDamagedFileGivesASheetOrAClearError() {
        byte[] whole = "sep=;\nClass list\n학번;Full name;team;username\n=\"007\";김똠방;Owls;kim\n0012;\"Lee,\nAnn\";;ann\n"
                .getBytes(StandardCharsets.UTF_8);
        byte[] marks = "\";,\t\r\n='\\{0".getBytes(StandardCharsets.UTF_8);
        Random random = new Random(6);
        int sheets = 0;
        for (int round = 0; round < 2_000; round++) {
            byte[] damaged = Arrays.copyOf(whole, whole.length - random.nextInt(whole.length) * (round % 2));
            for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
                damaged[random.nextInt(damaged.length)] =
                        random.nextBoolean() ? marks[random.nextInt(marks.length)] : (byte) random.nextInt();
            }
            for (Encoding encoding : Encoding.values()) {
                try {
                    Sheet sheet = SheetReader.read(encoding.decode(damaged));
                    assertThat(sheet.rows().size() + sheet.faults().size()).isPositive();
                    sheets++;
                } catch (HttpError refusal) {
                    assertThat(refusal.status()).isEqualTo(400);
                    assertThat(refusal).message().isNotBlank();
                }
            }
        }
        assertThat(sheets).as("damaged files that got past the header").isGreaterThan(200);
    }

    @Test
    void bytesMustFitTheChosenEncoding() {
        byte[] excel = {(byte) 0xB1, (byte) 0xE8, (byte) 0x8C, (byte) 0x63};
        assertThat(Encoding.CP949.decode(excel)).isEqualTo("김똠");
        assertThatThrownBy(() -> Encoding.UTF_8.decode(excel)).hasMessageContaining("not UTF-8");
        byte[] unicodeText = "\uFEFFJosé".getBytes(StandardCharsets.UTF_16LE);
        assertThat(Encoding.UTF_16.decode(unicodeText)).isEqualTo("José");
        assertThatThrownBy(() -> Encoding.WINDOWS_1252.decode(unicodeText)).hasMessageContaining("not Windows-1252");
        assertThat(Encoding.WINDOWS_1252.decode(new byte[] {(byte) 0x8A, (byte) 0xE9}))
                .isEqualTo("Šé");
    }
}
