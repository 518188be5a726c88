package wardsql.api.policy;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.Risk;

/** What every approver says of a request, made {@link Visible}. */
public final class Wording {
    private Wording() {}

    /** Who wants what. */
    public static String headline(Approval request) {
        String agent = Visible.line(request.agent());
        if (!(request instanceof Approval.Write write)) {
            return agent.isEmpty() ? "Make this change?" : agent + " wants to make a change";
        }
        String connection = Visible.line(write.connection().name());
        if (write.preview() instanceof Preview.Rows rows) {
            String what = rows.verb().toLowerCase(Locale.ROOT) + " " + rows(rows.count())
                    + switch (rows.verb()) {
                        case "INSERT" -> " into ";
                        case "DELETE" -> " from ";
                        default -> " in ";
                    }
                    + Visible.line(rows.table());
            return agent.isEmpty()
                    ? what.substring(0, 1).toUpperCase(Locale.ROOT) + what.substring(1) + "?"
                    : agent + " wants to " + what;
        }
        return agent.isEmpty() ? "Run this on " + connection + "?" : agent + " wants to write to " + connection;
    }

    /** Gravest first. That it is a write is said only if there is no more to say. */
    public static List<String> risks(Approval.Write write) {
        List<String> graver = write.risks().stream()
                .filter(risk -> risk != Risk.WRITE)
                .map(Risk::label)
                .toList();
        return graver.isEmpty() ? List.of("Changes data") : graver;
    }

    /** The findings, and then the cascades and triggers. */
    public static List<String> warnings(Approval.Write write) {
        return Stream.concat(
                        write.findings().stream(),
                        write.preview() instanceof Preview.Rows rows ? rows.consequences().stream() : Stream.empty())
                .map(Visible::line)
                .toList();
    }

    /** One line for each, with text in quotes. */
    public static String parameters(Approval.Write write) {
        List<@Nullable Object> values = write.parameters();
        return IntStream.range(0, values.size())
                .mapToObj(i -> "#" + (i + 1) + ": "
                        + (values.get(i) instanceof String text
                                ? "'" + Visible.line(text.replace("'", "''")) + "'"
                                : Objects.toString(values.get(i), "NULL")))
                .collect(joining("\n"));
    }

    /** How much of the write the sample is, or why there is none. */
    public static String preview(Preview preview) {
        if (preview instanceof Preview.Rows rows) {
            return rows.count() == 0
                    ? "No row would change."
                    : (rows.sample().size() < rows.count() ? rows.sample().size() + " of " : "") + rows(rows.count())
                            + ".";
        }
        return Visible.line(((Preview.Absent) preview).why());
    }

    /** A value of a sample. A text that could be taken for no value is in quotes. */
    public static String cell(@Nullable String value) {
        return value == null
                ? "NULL"
                : value.isEmpty() || value.equals("NULL") || value.startsWith(" ") || value.endsWith(" ")
                        ? "'" + Visible.line(value) + "'"
                        : Visible.line(value);
    }

    /** Such as {@code 1 row} or {@code 1,200 rows}. */
    public static String rows(long count) {
        return String.format(Locale.ROOT, "%,d row%s", count, count == 1 ? "" : "s");
    }
}
