package wardsql.ui.csv.internal.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;
import wardsql.ui.Widgets;

/** How a file would go into a table, as far as its first rows show. Making one reads the file, and so blocks. */
public final class Preview {
    static final int SAMPLE_CHARACTERS = 2_000_000;
    private static final int SAMPLE_FIELDS = 50_000;
    private static final int SHOWN_ROWS = 100;
    private static final int SHOWN_FIELDS = 4000;
    private static final int LONGEST_CELL = 80;

    final Path path;
    final Options options;
    final Target target;
    final Layout layout;
    final Values values;
    private final List<String> names;
    private final Map<Integer, Target.Slot> mapping = new TreeMap<>();
    private final List<Line> sample = new ArrayList<>();
    private final List<Row> rows;
    private final List<String> skipped;
    private final Optional<String> problem;
    private boolean whole;

    /** What a cell of the preview holds. */
    public enum State {
        VALUE,
        NULL,
        SKIPPED,
        UNFIT
    }

    /** A value as it would be stored, or else as the file has it. */
    public record Cell(String text, State state) {}

    /** A row, with the line on which it starts. */
    public record Row(long line, List<Cell> cells) {}

    /**
     * Fails if the file has no first row.
     *
     * @param chosen the columns that the user has given to fields, by their place; an empty name skips the field
     */
    public Preview(Path path, Options options, Target target, Map<Integer, String> chosen) {
        this.path = path;
        this.options = options;
        this.target = target;
        layout = Layout.of(path, options, target);
        names = layout.names();
        for (int i = 0; i < names.size(); i++) {
            int place = i;
            columnFor(place, chosen.get(place)).ifPresent(column -> mapping.put(place, column));
        }
        Optional<String> unreadable = readSample();
        values = new Values(options, layout, mapping, sample);
        problem = mappingProblem()
                .or(this::valueProblem)
                .or(() -> unreadable)
                .or(() -> sample.isEmpty() ? Optional.of("The file has no rows below its header.") : Optional.empty());
        rows = sample.stream()
                .limit(Math.min(SHOWN_ROWS, 1 + SHOWN_FIELDS / names.size()))
                .map(line -> new Row(
                        line.number(),
                        IntStream.range(0, names.size())
                                .mapToObj(place -> cell(line, place))
                                .toList()))
                .toList();
        skipped = IntStream.range(0, names.size())
                .filter(place -> !mapping.containsKey(place)
                        && Stream.concat(Stream.of(layout.first()), sample.stream())
                                .anyMatch(line ->
                                        !Values.field(line, place).text().isBlank()))
                .mapToObj(names::get)
                .toList();
    }

    private Optional<Target.Slot> columnFor(int place, @Nullable String chosen) {
        if (chosen != null) {
            return target.columns().stream()
                    .filter(column -> column.name().equals(chosen))
                    .findFirst();
        }
        return layout.hasHeader()
                ? target.find(layout.first().fields().get(place).text())
                : target.columns().stream().skip(place).findFirst();
    }

    private Optional<String> readSample() {
        try (DataRows data = new DataRows(path, options, layout)) {
            long characters = 0;
            while (!whole && characters < SAMPLE_CHARACTERS && sample.size() * names.size() < SAMPLE_FIELDS) {
                Line line = data.next();
                if (line == null) {
                    whole = true;
                } else {
                    sample.add(line);
                    characters += line.characters();
                }
            }
            return Optional.empty();
        } catch (Failure e) {
            return Optional.of(e.getMessage());
        }
    }

    private Optional<String> mappingProblem() {
        if (mapping.isEmpty()) {
            return Optional.of(
                    "No column of the file goes into the table. Choose where each goes, or set Header to None if line "
                            + layout.first().number() + " is data.");
        }
        Map<Target.Slot, Integer> taken = new HashMap<>();
        for (Map.Entry<Integer, Target.Slot> entry : mapping.entrySet()) {
            Integer earlier = taken.put(entry.getValue(), entry.getKey());
            if (earlier != null) {
                return Optional.of("Both " + names.get(earlier) + " and " + names.get(entry.getKey()) + " go into "
                        + entry.getValue().name() + ". Skip one of them.");
            }
        }
        return target.columns().stream()
                .filter(column -> column.required() && !taken.containsKey(column))
                .findFirst()
                .map(column -> column.name() + " needs a value. Choose the file's column that goes into it.");
    }

    private Optional<String> valueProblem() {
        try {
            sample.forEach(values::of);
            return Optional.empty();
        } catch (Failure e) {
            return Optional.of(e.getMessage());
        }
    }

    private Cell cell(Line line, int place) {
        Target.Slot column = mapping.get(place);
        String given = Widgets.oneLine(Values.field(line, place).text(), LONGEST_CELL);
        try {
            Object value = column == null ? given : values.of(line, place, column);
            return value == null
                    ? new Cell("NULL", State.NULL)
                    : new Cell(
                            value instanceof byte[] ? given : Widgets.oneLine(value.toString(), LONGEST_CELL),
                            column == null ? State.SKIPPED : State.VALUE);
        } catch (Failure e) {
            return new Cell(given.isEmpty() ? "(empty)" : given, State.UNFIT);
        }
    }

    public Target target() {
        return target;
    }

    /** Those of the file's columns. */
    public List<String> names() {
        return names;
    }

    public Optional<Target.Slot> columnOf(int place) {
        return Optional.ofNullable(mapping.get(place));
    }

    public List<Row> rows() {
        return rows;
    }

    /** What must be settled before the file can be imported. */
    public Optional<String> problem() {
        return problem;
    }

    /** What the user might not expect of the import, or empty. */
    public String warnings() {
        return Stream.of(
                        target.rollsBack()
                                ? ""
                                : "This table cannot roll back: if the import fails or is cancelled, the rows before stay in it.",
                        skipped.isEmpty() ? "" : "Not imported: " + String.join(", ", skipped) + ".",
                        layout.titles() == 0
                                ? ""
                                : "Skipped above the header: " + Widgets.count(layout.titles(), "line") + ".")
                .filter(warning -> !warning.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** How the file is read. */
    public String summary() {
        return Stream.of(
                        (whole ? "" : "At least ") + Widgets.count(sample.size(), "row"),
                        layout.separator() == '\t' ? "separated by tabs" : "separated by “" + layout.separator() + "”",
                        layout.hasHeader() ? "header on line " + layout.first().number() : "no header",
                        values.decimals == Options.Decimals.COMMA ? "decimal comma" : "",
                        values.dates == Options.Dates.AUTOMATIC
                                ? ""
                                : values.dates.name().toLowerCase(Locale.ROOT).replace('_', ' '))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  ·  "));
    }
}
