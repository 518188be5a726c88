package wardsql.tools.diagnosis;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.diagnosis.Report;
import wardsql.api.diagnosis.Topic;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Sums up a server's state. A topic that fails says why, and the others still answer. */
@Component
public final class ServerStatusTool implements Tool<ServerStatusTool.Arguments> {
    private static final int MOST_ROWS = 8;
    private static final int LONGEST_CELL = 240;

    /** The arguments of {@code server_status}. */
    public record Arguments(String connection, Optional<String> database) {}

    @Override
    public String name() {
        return "server_status";
    }

    @Override
    public String description() {
        return "Show the server's version and settings. At level read also top queries, waits, long-running and blocking sessions, cache and index health.";
    }

    @Override
    public Class<Arguments> arguments() {
        return Arguments.class;
    }

    @Override
    public Level level() {
        return Level.SCHEMA;
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        GatedDatabase database = context.database(arguments.connection(), arguments.database());
        JsonObject reply = new JsonObject();
        List<String> notes = new ArrayList<>();
        List<Topic> absent = new ArrayList<>();
        reply.add(Topic.FACTS.toString(), json(database.status(Topic.FACTS)));
        for (Topic topic : EnumSet.complementOf(EnumSet.of(Topic.FACTS))) {
            try {
                Report report = database.status(topic);
                report = topic == Topic.INDEXES ? IndexHealth.add(report, database) : report;
                if (report.equals(Report.ABSENT)) {
                    absent.add(topic);
                } else {
                    take(topic, report, reply, notes);
                }
            } catch (Failure e) {
                if (e.code() == ErrorCode.NOT_ALLOWED) {
                    notes.add("Only the facts are shown: " + e.getMessage());
                    break;
                } else if (e.code() != ErrorCode.SQL_ERROR) {
                    throw e;
                }
                notes.add(topic + ": " + shortened(e.getMessage()));
            }
        }
        if (!absent.isEmpty()) {
            notes.add(
                    "This engine has no " + absent.stream().map(Topic::toString).collect(joining(", ")) + ".");
        }
        String topics = reply.toString();
        return ToolResult.text(
                notes.isEmpty()
                        ? topics
                        : new JsonBuffer(256)
                                .raw("{\"notes\":")
                                .strings(notes)
                                .raw(',')
                                .raw(topics.substring(1))
                                .toString());
    }

    private static void take(Topic topic, Report report, JsonObject reply, List<String> notes) {
        if (!report.columns().isEmpty()) {
            reply.add(topic.toString(), json(report));
        }
        if (report.rows().size() > MOST_ROWS) {
            notes.add(topic + ": the first " + MOST_ROWS + " of "
                    + report.rows().size() + (report.rows().size() >= Report.MOST_ROWS ? " or more." : "."));
        }
        if (!report.note().isEmpty() && notes.stream().noneMatch(note -> note.endsWith(report.note()))) {
            notes.add(topic + ": " + report.note());
        }
    }

    /** Names and values become an object, no rows an empty array, and rows a table. */
    private static JsonElement json(Report report) {
        JsonObject json = new JsonObject();
        if (report.columns().equals(Report.FACT_COLUMNS)) {
            report.rows().stream()
                    .filter(row -> !row.get(1).isEmpty())
                    .forEach(row -> json.add(row.get(0), cell(row.get(1))));
            return json;
        } else if (report.rows().isEmpty()) {
            return new JsonArray();
        }
        json.add("columns", array(report.columns().stream().map(JsonPrimitive::new)));
        json.add(
                "rows",
                array(report.rows().stream()
                        .limit(MOST_ROWS)
                        .map(row -> array(row.stream().map(ServerStatusTool::cell)))));
        return json;
    }

    private static JsonArray array(Stream<? extends JsonElement> items) {
        JsonArray array = new JsonArray();
        items.forEach(array::add);
        return array;
    }

    private static JsonElement cell(String text) {
        return text.matches("(0|[1-9]\\d{0,14})(\\.\\d+)?")
                ? new JsonPrimitive(new BigDecimal(text))
                : new JsonPrimitive(shortened(text));
    }

    private static String shortened(String text) {
        String line = text.strip().replaceAll("\\s+", " ");
        return line.length() <= LONGEST_CELL ? line : line.substring(0, LONGEST_CELL) + "…";
    }
}
