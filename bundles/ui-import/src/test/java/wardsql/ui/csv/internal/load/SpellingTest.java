package wardsql.ui.csv.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
    @Property(seed = "1")
    void aNumberInAnyLocaleIsReadRightOrRefused(
            @ForAll long unscaled, @ForAll @IntRange(max = 4) int scale, @ForAll boolean german) {
        BigDecimal number = BigDecimal.valueOf(unscaled, scale);
        String text = String.format(german ? Locale.GERMANY : Locale.US, "%,." + scale + "f", number);
        Options.Decimals mark = german ? Options.Decimals.COMMA : Options.Decimals.POINT;
        assertThat(Numbers.evidence(text).orElse(mark)).isEqualTo(mark);
        assertThat(Numbers.read(text, ColumnType.of("numeric", 6), mark)).isEqualTo(number.toPlainString());
    }

    @Property(seed = "1")
    void aDateNeverProvesTheWrongOrder(
            @ForAll @IntRange(min = -40_000, max = 40_000) int day, @ForAll boolean dayFirst) {
        LocalDate date = LocalDate.ofEpochDay(day);
        String text = DateTimeFormatter.ofPattern(dayFirst ? "dd.MM.uuuu" : "M/d/uuuu", Locale.ROOT)
                .format(date);
        Options.Dates order = dayFirst ? Options.Dates.DAY_FIRST : Options.Dates.MONTH_FIRST;
        assertThat(Moments.evidence(text).orElse(order)).isEqualTo(order);
        assertThat(Moments.read(text, ColumnType.of("date", 6), order, Options.Years.REFUSED))
                .isEqualTo(date.toString());
    }

    private static String read(String declared, String text) {
        ColumnType type = ColumnType.of(declared, 0);
        return type.kind().isNumber()
                ? Numbers.read(text, type, Options.Decimals.POINT)
                : Moments.read(text, type, Options.Dates.MONTH_FIRST, Options.Years.REFUSED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            timestamp        | 1/2/2024 12:05 AM             | 2024-01-02 00:05:00
            datetime(3)      | 2024-01-02T13:05:06.120000    | 2024-01-02 13:05:06.12
            timestamptz      | 2024-01-02T13:05:06Z          | 2024-01-02 13:05:06+00:00
            timestamptz      | 2024-01-02 13:05:06-0530      | 2024-01-02 13:05:06-05:30
            time             | 9:05 pm                       | 21:05:00
            int(11) unsigned | 007                           | 7
            DECIMAL(5,2)     | 1.500                         | 1.50
            double precision | -1e300                        | -1E+300
            """)
    void givesTheFormThatDatabasesReadAlike(String type, String text, String expected) {
        assertThat(read(type, text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            date      | 2024-01-02 10:00          | time of day
            date      | 2023-02-29                | no real date
            timestamp | 2024-01-02 24:00:00       | no real date
            time      | 10:60:00                  | no real date
            time      | 10:00:60                  | no real date
            numeric   | -                         | not a number
            numeric   | 1.2.3                     | not a number
            date      | 45000                     | not a date
            timestamp | 2024-01-02 10:00:00+02:00 | time zone
            datetime  | 2024-01-02 10:00:00.5     | fraction
            bigint    | 1.5                       | not a whole number
            bigint    | 1.23457E+15               | exponent
            real      | 12%                       | not a number
            """)
    void refusesWhatADatabaseWouldChange(String type, String text, String cause) {
        assertThatThrownBy(() -> read(type, text)).isInstanceOf(Unfit.class).hasMessageContaining(cause);
    }
}
