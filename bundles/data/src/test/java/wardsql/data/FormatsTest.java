package wardsql.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wardsql.data.Sheets.number;
import static wardsql.data.Sheets.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.zip.ZipFile;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wardsql.api.Cancellation;
import wardsql.api.engine.LexicalRule;
import wardsql.api.rows.ValueKind;

class FormatsTest {
    private final Sheet sheet = new Sheet(Sheets.store(
            List.of("n", "n"),
            List.of(
                    List.of(number(-1), text("=1|'\\")),
                    List.of(Cell.NULL, text("")),
                    List.of(number("12345678901234567890"), text(" a\u0001\n")))));

    @TempDir
    Path folder;

    private String copied(CopyFormat format) {
        return format.write(
                sheet,
                new Range(0, 0, 1, 1),
                () -> new Origin(
                        Set.of(LexicalRule.BACKSLASH_STRINGS), "t", List.of("a", "b"), List.of(), List.of(), ""));
    }

    @Test
    void copiesKeepTextAsTextAndNullApartFromEmpty() {
        assertThat(copied(CopyFormat.TSV)).isEqualTo("-1\t'=1|'\\\n\t\"\"");
        assertThat(copied(CopyFormat.MARKDOWN))
                .isEqualTo("| n | n |\n| ---: | --- |\n| -1 | =1\\|'\\\\ |\n| *NULL* |  |");
        assertThat(copied(CopyFormat.JSON))
                .isEqualTo("[\n  {\"n\": -1, \"n_2\": \"=1|'\\\\\"},\n  {\"n\": null, \"n_2\": \"\"}\n]");
        assertThat(copied(CopyFormat.INSERT))
                .isEqualTo("INSERT INTO t (a, b) VALUES (-1, '=1|''\\\\');\nINSERT INTO t (a, b) VALUES (NULL, '');");
    }

    @Test
    void aWorkbookHasNoFormulaAndRoundsNoNumber() throws IOException {
        Path file = folder.resolve("a.xlsx");
        new Export(Export.Format.XLSX, file).write(sheet::replay, new Cancellation());
        try (ZipFile zip = new ZipFile(file.toFile())) {
            assertThat(new String(
                            zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml"))
                                    .readAllBytes(),
                            UTF_8))
                    .doesNotContain("<f>")
                    .contains("<v>-1</v>", ">=1|", ">12345678901234567890</t>", "preserve\"> a_x0001_");
        }
    }

    @Test
    void aFailedOrCancelledExportLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Sheet tooLong = new Sheet(Sheets.column(List.of(text("x".repeat(32_768)))));
        assertThatThrownBy(() -> new Export(Export.Format.XLSX, file).write(tooLong::replay, new Cancellation()))
                .hasMessageContaining("32,767 characters");
        Cancellation cancelled = new Cancellation();
        cancelled.cancel();
        assertThatThrownBy(() -> new Export(Export.Format.CSV, file).write(sheet::replay, cancelled))
                .hasMessageContaining("cancelled");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a");
    }

    @Test
    void theViewerIndentsJsonWithoutChangingIt() {
        assertThat(ValueText.of(text("{\"a\":1.10,\"a\":[]}")).get(0).text())
                .isEqualTo("{\n  \"a\": 1.10,\n  \"a\": []\n}");
        assertThat(ValueText.of(text("{1,2}"))).extracting(ValueText::form).containsExactly("Text");
        assertThat(ValueText.of(Cell.of(ValueKind.BINARY, "\\x41ff")).get(0).text())
                .startsWith("00000000  41 ff ")
                .endsWith("A.\n");
    }

    @Property(seed = "1", tries = 300)
    void anAxisCoversItsValuesWithFewMarks(
            @ForAll @DoubleRange(min = -1e18, max = 1e18) double one,
            @ForAll @DoubleRange(min = -1e18, max = 1e18) double other) {
        Axis axis = Axis.covering(DoubleStream.of(one, other, Double.NaN));
        assertThat(axis.share(one)).isBetween(-0.001, 1.001);
        assertThat(axis.marks().length).isBetween(2, 9);
    }

    @Test
    void aLineGoesThroughDatesInTheirOrder() {
        Sheet days = new Sheet(Sheets.store(
                List.of("day", "n"),
                List.of(
                        List.of(text("1970-01-03"), number(1)),
                        List.of(Cell.NULL, number(2)),
                        List.of(text("1970-01-02"), number(3)))));
        Chart chart = Chart.of(days, Chart.Kind.LINE, 0, List.of(1));
        assertThat(chart.samples()).extracting(Chart.Sample::place).containsExactly(86_400.0, 172_800.0);
        assertThat(chart.note()).contains("NULL");
    }
}
