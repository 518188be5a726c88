package wardsql.ui.csv.internal;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.csv.internal.load.Options;
import wardsql.ui.csv.internal.load.Options.Dates;
import wardsql.ui.csv.internal.load.Options.Decimals;
import wardsql.ui.csv.internal.load.Options.Nulls;
import wardsql.ui.csv.internal.load.Options.Separator;
import wardsql.ui.csv.internal.load.Options.Spaces;
import wardsql.ui.csv.internal.load.Options.Years;

/** The lists with which the user settles how a file is read. */
final class OptionsForm {
    private static final String AUTOMATIC = "Automatic";
    private static final int LAST_HEADER_LINE = 30;
    private static final List<String> ENCODINGS = Stream.of(
                    "UTF-8",
                    "Windows-1252",
                    "Windows-1250",
                    "Windows-1251",
                    "Windows-1253",
                    "Windows-1254",
                    "ISO-8859-1",
                    "ISO-8859-15",
                    "MacRoman",
                    "IBM850",
                    "UTF-16LE",
                    "UTF-16BE",
                    "Windows-31J",
                    "GB18030",
                    "Big5",
                    "EUC-KR")
            .filter(Charset::isSupported)
            .toList();

    private final Widgets widgets;
    private final Composite grid;
    private final Supplier<Options> options;

    /** @param reshaped runs in place of {@code changed} if the file may now have other columns */
    OptionsForm(Composite parent, Widgets widgets, Runnable reshaped, Runnable changed) {
        this.widgets = widgets;
        grid = Layouts.box(parent, 4, 0, Layouts.GAP);
        ((GridLayout) grid.getLayout()).makeColumnsEqualWidth = true;
        Supplier<Separator> separator = list("Separator", List.of(Separator.values()), OptionsForm::label, reshaped);
        Supplier<String> encoding = list("Encoding", ENCODINGS, name -> name, changed);
        Supplier<Integer> header = list(
                "Header",
                IntStream.rangeClosed(Options.FIND_HEADER, LAST_HEADER_LINE)
                        .boxed()
                        .toList(),
                line -> line == Options.FIND_HEADER ? AUTOMATIC : line == Options.NO_HEADER ? "None" : "Line " + line,
                changed);
        Supplier<Nulls> nulls = list(
                "What counts as NULL",
                List.of(Nulls.values()),
                value -> switch (value) {
                    case AUTOMATIC -> AUTOMATIC;
                    case EMPTY -> "Any empty field";
                    case UNQUOTED_EMPTY -> "Empty, but not \"\"";
                    case WORD -> "NULL";
                    case BACKSLASH_N -> "\\N";
                    case NA -> "NA";
                    case N_A -> "N/A";
                    case NOTHING -> "No text";
                },
                changed);
        Supplier<Dates> dates = list(
                "Dates",
                List.of(Dates.values()),
                value -> switch (value) {
                    case AUTOMATIC -> AUTOMATIC;
                    case DAY_FIRST -> "Day first: 31/12/2024";
                    case MONTH_FIRST -> "Month first: 12/31/2024";
                    case YEAR_FIRST -> "Year first: 24/12/31";
                },
                changed);
        Supplier<Years> years = list(
                "Short years",
                List.of(Years.values()),
                value -> value == Years.REFUSED ? "Ask" : value.first + " to " + (value.first + 99),
                changed);
        Supplier<Decimals> decimals = list(
                "Decimal mark",
                List.of(Decimals.values()),
                value -> switch (value) {
                    case AUTOMATIC -> AUTOMATIC;
                    case POINT -> "Point: 1,234.5";
                    case COMMA -> "Comma: 1.234,5";
                },
                changed);
        Supplier<Spaces> spaces = list("Spaces", List.of(Spaces.values()), OptionsForm::label, changed);
        options = () -> new Options(
                separator.get(),
                Charset.forName(encoding.get()),
                header.get(),
                nulls.get(),
                dates.get(),
                years.get(),
                decimals.get(),
                spaces.get());
    }

    private static String label(Enum<?> value) {
        return value.name().charAt(0) + value.name().substring(1).toLowerCase(Locale.ROOT);
    }

    /** One that takes the width that is left, however long its items are. */
    static Combo combo(Composite parent, String name, int style) {
        Combo combo = Widgets.named(Layouts.wide(new Combo(parent, style)), name);
        ((GridData) combo.getLayoutData()).widthHint = 0;
        return combo;
    }

    private <T> Supplier<T> list(String title, List<T> values, Function<T, String> label, Runnable changed) {
        Composite cell = Layouts.box(grid, 1, 0, Layouts.TIGHT);
        widgets.label(cell, title, Role.MUTED);
        Combo list = combo(cell, title, SWT.READ_ONLY);
        list.setItems(values.stream().map(label).toArray(String[]::new));
        list.select(0);
        list.addListener(SWT.Selection, event -> changed.run());
        return () -> values.get(list.getSelectionIndex());
    }

    Options options() {
        return options.get();
    }
}
