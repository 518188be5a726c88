package wardsql.ui.results.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.stream.DoubleStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeMarksTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024-01-04T00:00    | 2024-06-29T00:00    | 2024-02, 2024-03, 2024-04, 2024-05, 2024-06
            2024-02-28T09:00    | 2024-03-02T09:00    | 2024-02-29, 2024-03-01, 2024-03-02
            2024-01-01T09:07    | 2024-01-01T10:01    | 01-01 09:15, 01-01 09:30, 01-01 09:45, 01-01 10:00
            1969-12-31T23:59:58 | 1970-01-01T00:00    | 23:59:58, 23:59:59, 00:00:00
            1993-05-01T00:00    | 2016-01-01T00:00    | 1995, 2000, 2005, 2010, 2015
            """)
    void fallOnRoundTimes(LocalDateTime from, LocalDateTime to, String labels) {
        double low = (double) from.toEpochSecond(ZoneOffset.UTC);
        double high = (double) to.toEpochSecond(ZoneOffset.UTC);
        TimeMarks marks = TimeMarks.spanning(high - low);
        assertThat(DoubleStream.of(marks.between(low, high)).mapToObj(marks::label))
                .containsExactly(labels.split(", ", -1));
    }
}
