package wardsql.ui.csv.internal.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/**
 * Where a file's rows are.
 *
 * @param first the header, or in a file without one, the first row
 * @param titles how many lines with text stand above the header
 */
record Layout(char separator, Line first, boolean hasHeader, int titles) {
    private static final int LINES_LOOKED_AT = 50;
    private static final Pattern DECLARED = Pattern.compile("(?i)sep=([,;|\t:~^])[,;\t ]*");

    /** Tries each separator, and takes the one that finds the most of the table's columns, and then the evenest rows. */
    static Layout of(Path path, Options options, Target target) {
        Optional<Character> declared = start(path, options, '\u001f').stream()
                .limit(1)
                .map(line -> DECLARED.matcher(String.join("", line.texts())))
                .filter(Matcher::matches)
                .map(match -> match.group(1).charAt(0))
                .findFirst();
        List<Character> separators = options.separator() != Options.Separator.AUTOMATIC
                ? List.of(options.separator().character)
                : declared.map(List::of)
                        .orElseGet(() -> Stream.of(Options.Separator.values())
                                .skip(1)
                                .map(each -> each.character)
                                .toList());
        Layout best = null;
        long bestScore = -1;
        for (char separator : separators) {
            List<Line> lines = start(path, options, separator).stream()
                    .skip(declared.isPresent() ? 1 : 0)
                    .toList();
            Optional<Line> first = first(lines, options.headerLine(), target);
            if (first.isPresent()) {
                int width = first.get().fields().size();
                int index = lines.indexOf(first.get());
                boolean even = lines.stream()
                        .skip(index)
                        .allMatch(line -> line.fields().size() == width);
                long score = matches(first.get(), target) * 1_000_000L
                        + (width > 1 ? 10_000 : 0)
                        + (even ? 20_000 : 0)
                        + width;
                if (score > bestScore) {
                    bestScore = score;
                    best = new Layout(separator, first.get(), options.headerLine() != Options.NO_HEADER, index);
                }
            }
        }
        if (best == null) {
            throw whyNone(path, options, separators.get(0));
        }
        return best;
    }

    /** The first lines with text, as far as they can be read. A fault among them is met again when the rows are read. */
    private static List<Line> start(Path path, Options options, char separator) {
        List<Line> lines = new ArrayList<>();
        CsvFile file = new CsvFile(path, options, separator);
        try (file) {
            long characters = 0;
            for (Line line = file.next();
                    line != null && lines.size() < LINES_LOOKED_AT && characters < Preview.SAMPLE_CHARACTERS;
                    line = file.next()) {
                if (!line.isBlank()) {
                    lines.add(line);
                    characters += line.characters();
                }
            }
            return lines;
        } catch (Failure wrongSeparator) {
            return lines;
        }
    }

    private static Failure whyNone(Path path, Options options, char separator) {
        try (CsvFile file = new CsvFile(path, options, separator)) {
            Line line = file.next();
            while (line != null && line.number() <= LINES_LOOKED_AT) {
                line = file.next();
            }
        }
        return new Failure(
                ErrorCode.INVALID_ARGUMENT,
                options.headerLine() > 0
                        ? "No row starts on line " + options.headerLine() + ". Choose another Header."
                        : "The file is empty.");
    }

    /** A header lies below the first line only if what is above it is narrower, or it is wholly the table's names. */
    private static Optional<Line> first(List<Line> lines, int headerLine, Target target) {
        if (headerLine != Options.FIND_HEADER) {
            return lines.stream()
                    .filter(line -> headerLine == Options.NO_HEADER || line.number() == headerLine)
                    .findFirst();
        }
        Line best = null;
        int widest = 0;
        for (Line line : lines) {
            int matches = matches(line, target);
            if (best == null
                    || (matches > matches(best, target) && (line.filled() > widest || matches == line.filled()))) {
                best = line;
            }
            widest = Math.max(widest, line.filled());
        }
        return Optional.ofNullable(best);
    }

    private static int matches(Line line, Target target) {
        return (int) line.texts().stream()
                .flatMap(name -> target.find(name).stream())
                .distinct()
                .count();
    }

    List<String> names() {
        return IntStream.range(0, first.fields().size())
                .mapToObj(i -> hasHeader && !first.fields().get(i).text().isBlank()
                        ? first.fields().get(i).text().strip()
                        : "Column " + (i + 1))
                .toList();
    }

    /** Whether the header has spaces around its separators, which suggests that those in the rows are no data either. */
    boolean isPadded() {
        return first.fields().stream()
                .anyMatch(field ->
                        !field.quoted() && !field.text().equals(field.text().strip()));
    }
}
