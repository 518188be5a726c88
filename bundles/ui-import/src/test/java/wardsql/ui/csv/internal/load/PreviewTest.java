package wardsql.ui.csv.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PreviewTest {
    private static final String CLEAN = "id,full_name,born,pay\n1,\"Zoë, Jr\",1990-02-13,1234.50\n2,,1985-03-04,\n";
    private static final List<String> ROWS = List.of("1|Zoë, Jr|1990-02-13|1234.50", "2|NULL|1985-03-04|NULL");

    @TempDir
    Path folder;

    private Preview preview(String text, Options options) throws IOException {
        return Samples.preview(folder, text.getBytes(StandardCharsets.UTF_8), options, Samples.PEOPLE);
    }

    private static List<String> rows(Preview preview) {
        assertThat(preview.problem()).isEmpty();
        return preview.rows().stream()
                .map(row -> row.cells().stream()
                        .filter(cell -> cell.state() != Preview.State.SKIPPED)
                        .map(Preview.Cell::text)
                        .collect(Collectors.joining("|")))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "ID;Full Name ;BORN;Pay\r\n1;Zoë, Jr;13.02.1990;1.234,50\r\n2;;04.03.1985;",
                "sep=|\nid|full_name|born|pay\n1|Zoë, Jr|2/13/1990|1,234.50\n2||3/4/1985|\n",
                "Staff report\t\t\t\n\nid\tfull-name\tborn\tpay\n1\tZoë, Jr\t13 Feb 1990\t1 234,50\n\t\t\t\n2\t\tMarch 4, 1985\t\n\n",
                "id,full_name,born,pay\r1.0,\"Zoë, Jr\",1990/2/13 00:00:00,1234.50,\r2,,19850304,,\r"
            })
    void readsAFileHoweverItWasSaved(String text) throws IOException {
        assertThat(rows(preview(text, Options.AUTOMATIC))).isEqualTo(ROWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void followsAByteOrderMark(String charset) throws IOException {
        assertThat(rows(Samples.preview(
                        folder,
                        ("\ufeff" + CLEAN).getBytes(Charset.forName(charset)),
                        Options.AUTOMATIC,
                        Samples.PEOPLE)))
                .isEqualTo(ROWS);
    }

    @Test
    void asksForAnEncodingThatIsNotUtf8() throws IOException {
        Charset western = Charset.forName("windows-1252");
        Options given = Options.AUTOMATIC;
        Options chosen = new Options(
                given.separator(),
                western,
                given.headerLine(),
                given.nulls(),
                given.dates(),
                given.years(),
                given.decimals(),
                given.spaces());
        assertThat(Samples.preview(folder, CLEAN.getBytes(western), given, Samples.PEOPLE)
                        .problem()
                        .orElseThrow())
                .contains("Line 2", "Encoding");
        assertThat(rows(Samples.preview(folder, CLEAN.getBytes(western), chosen, Samples.PEOPLE)))
                .isEqualTo(ROWS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            id,born⏎1,01/02/2024                  → Line 2: → order of Dates
            id,born⏎1,13/02/2024⏎2,02/13/2024     → Line 3: → day first
            id,born⏎1,13/02/24                    → Line 2: → Short years
            id,pay⏎1,1.230                        → Line 2: → Decimal mark
            id;pay⏎1;1,5⏎2;1.5                    → Line 3: → decimal comma
            id,pay⏎1,0.125                        → Line 2: → rounded
            id,full_name⏎1,NULL                   → Line 2: → counts as NULL
            id,full_name⏎1,""                     → Line 2: → counts as NULL
            id, full_name⏎1, Ann                  → Line 2: → Spaces
            id,full_name⏎,Ann                     → Line 2: → does not allow
            id,full_name⏎1,"Ann⏎2,Bob             → Line 2: → never closed
            id,full_name⏎1,"A⏎n"⏎2,"B"ob          → Line 4: → closing quote
            id,full_name,pay⏎1,Ann,⏎2,Bob,5,      → Line 3: → has 4 fields
            id,full_name⏎1,Ann⏎id,full_name       → Line 3: → repeats the header
            id,full_name,Full Name⏎1,A,B          → Both    → Skip one
            full_name⏎Ann                         → id      → needs a value
            1,Ann⏎2,Bob                           → No column → Header to None
            id,full_name                          → The file → no rows
            """)
    void namesWhatItCannotBeSureOf(String text, String start, String cause) throws IOException {
        assertThat(preview(text.replace('⏎', '\n'), Options.AUTOMATIC).problem().orElseThrow())
                .startsWith(start)
                .contains(cause);
    }

    @Test
    void readsAsTheUserSays() throws IOException {
        Options chosen = new Options(
                Options.Separator.SEMICOLON,
                StandardCharsets.UTF_8,
                Options.NO_HEADER,
                Options.Nulls.BACKSLASH_N,
                Options.Dates.MONTH_FIRST,
                Options.Years.FROM_1950,
                Options.Decimals.COMMA,
                Options.Spaces.TRIM);
        assertThat(rows(preview("1; \"A;B\" ; 01/02/49; 1.234\n2; \\N; 01/02/50; \\N\n3; ; ;", chosen)))
                .containsExactly("1|A;B|2049-01-02|1234", "2|NULL|1950-01-02|NULL", "3||NULL|NULL");
    }

    @Test
    void tellsAnEmptyTextFromNullWhereTheFileDoes() throws IOException {
        assertThat(rows(preview("id,full_name\n1,\"\"\n2,\n", Options.AUTOMATIC)))
                .containsExactly("1|", "2|NULL");
    }

    @Test
    void warnsOfWhatItLeavesOut() throws IOException {
        assertThat(preview("Staff\nid,notes\n1,x\n", Options.AUTOMATIC).warnings())
                .isEqualTo("Not imported: notes. Skipped above the header: 1 line.");
    }

    @Test
    void refusesAnEmptyFileAndARowWithoutEnd() {
        assertThatThrownBy(() -> preview("\n\n", Options.AUTOMATIC)).hasMessage("The file is empty.");
        assertThatThrownBy(() -> preview("\"" + "x".repeat(9_000_000), Options.AUTOMATIC))
                .hasMessageContaining("8,000,000 characters");
    }
}
