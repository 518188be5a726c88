package wardsql.cli.output;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/** Rows in aligned columns, for a person to read. */
public final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();
    private final BitSet rightAligned = new BitSet();

    public TextTable(List<String> header) {
        add(header);
    }

    public void add(List<String> cells) {
        rows.add(cells.stream().map(TextTable::printable).toList());
    }

    public void alignRight(int column) {
        rightAligned.set(column);
    }

    /** Spells out the characters that would break a line, steer a terminal or turn text around. */
    public static String printable(String text) {
        StringBuilder printable = new StringBuilder(text.length());
        text.codePoints().forEach(c -> {
            boolean directional = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
            int named = "\n\r\t".indexOf(c);
            if (named >= 0) {
                printable.append('\\').append("nrt".charAt(named));
            } else if (Character.isISOControl(c) || directional) {
                printable.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                printable.appendCodePoint(c);
            }
        });
        return printable.toString();
    }

    /** The last column is not padded, so that one long value does not widen every line. */
    @Override
    public String toString() {
        int[] widths = new int[rows.get(0).size()];
        Arrays.setAll(
                widths,
                column -> rows.stream()
                        .mapToInt(row -> width(row.get(column)))
                        .max()
                        .orElse(0));
        List<List<String>> lines = new ArrayList<>(rows);
        lines.add(
                1,
                IntStream.range(0, widths.length)
                        .mapToObj(i -> "-".repeat(i == widths.length - 1 ? Math.min(widths[i], 40) : widths[i]))
                        .toList());
        StringBuilder text = new StringBuilder();
        for (List<String> line : lines) {
            for (int i = 0; i < widths.length; i++) {
                String padding = " ".repeat(widths[i] - width(line.get(i)));
                text.append(i == 0 ? "" : "  ")
                        .append(rightAligned.get(i) ? padding : "")
                        .append(line.get(i));
                text.append(rightAligned.get(i) || i == widths.length - 1 ? "" : padding);
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static int width(String text) {
        return text.codePoints().map(TextTable::width).sum();
    }

    private static int width(int c) {
        boolean wide = Character.isIdeographic(c)
                || (c >= 0x3000 && c <= 0x30ff)
                || (c >= 0xac00 && c <= 0xd7a3)
                || (c >= 0xff01 && c <= 0xff60)
                || (c >= 0x1f300 && c <= 0x1faff);
        return wide ? 2 : Character.getType(c) == Character.NON_SPACING_MARK ? 0 : 1;
    }
}
