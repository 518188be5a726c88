package wardsql.engine.postgresql.wire;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.SqlFailure;

/** An error or notice of the server, as fields named by one letter. */
public record ServerMessage(Map<Character, String> fields) {
    static ServerMessage parse(String body) {
        Map<Character, String> fields = new HashMap<>();
        for (String field : body.split("\0", -1)) {
            if (!field.isEmpty()) {
                fields.put(field.charAt(0), field.substring(1));
            }
        }
        return new ServerMessage(fields);
    }

    public String detail() {
        return fields.getOrDefault('D', "");
    }

    /** As a person reads it, such as {@code NOTICE: table "t" does not exist, skipping}. */
    public String toNotice() {
        return append(
                        append(new StringBuilder(fields.get('S') + ": " + fields.get('M')), 'D', " Detail: "),
                        'H',
                        " Hint: ")
                .toString();
    }

    /** Whether the server ends the session after this message. */
    boolean isFatal() {
        return Set.of("FATAL", "PANIC").contains(fields.getOrDefault('V', ""));
    }

    Failure failure() {
        String state = fields.getOrDefault('C', "");
        String message = fields.getOrDefault('M', "");
        if (isFatal()) {
            return Wire.lost(message, null);
        } else if (state.equals("25006")) {
            return new Failure(
                    ErrorCode.NOT_ALLOWED, "The database refused a write: " + message + ". Only reads run here.");
        }
        StringBuilder text = new StringBuilder(message).append(" (SQLSTATE ").append(state);
        append(text, 'P', ", position ").append(')');
        append(text, 'D', " Detail: ");
        append(text, 'H', " Hint: ");
        // These are no fault of the text: a cancel, a lock, an object's state, and a parameter whose value is not there
        // yet.
        if (state.matches("57014|55...|42P[01]8")) {
            return new Failure(
                    state.equals("57014")
                            ? ErrorCode.CANCELLED
                            : state.equals("55P03") ? ErrorCode.TIMEOUT : ErrorCode.SQL_ERROR,
                    text.toString());
        }
        SqlFailure.Fault fault =
                switch (state) {
                    case "42601" -> SqlFailure.Fault.SYNTAX;
                    case "42P01" -> SqlFailure.Fault.UNKNOWN_TABLE;
                    case "42703" -> SqlFailure.Fault.UNKNOWN_COLUMN;
                    default -> SqlFailure.Fault.OTHER;
                };
        return new SqlFailure(text.toString(), fault, Integer.parseInt(fields.getOrDefault('P', "0")) - 1, "", null);
    }

    private StringBuilder append(StringBuilder text, char field, String label) {
        return fields.containsKey(field) ? text.append(label).append(fields.get(field)) : text;
    }
}
