package wardsql.data;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.OwnerSession;

/** The statements that make a sheet's pending changes, each for one row. Deletes come first, which frees their keys. */
public final class ChangeScript {
    private static final String SAVEPOINT = "SAVEPOINT wardsql_changes";

    private final List<BoundSql> statements = new ArrayList<>();
    private final Sheet sheet;
    private final Origin origin;

    public ChangeScript(Sheet sheet, Origin origin) {
        PlainSelect.require(origin.readOnly().isEmpty(), origin.readOnly());
        this.sheet = sheet;
        this.origin = origin;
        sheet.deleted.forEach(row -> whereKey(start("DELETE FROM "), row));
        sheet.edited.forEach((row, cells) -> {
            if (!sheet.deleted.contains(row)) {
                whereKey(list(start("UPDATE ").add(" SET "), cells, true), row);
            }
        });
        for (SortedMap<Integer, Cell> cells : sheet.added) {
            PlainSelect.require(!cells.isEmpty(), "A new row has no values. Give it one, or delete it.");
            String names = cells.keySet().stream().map(origin.names()::get).collect(joining(", "));
            list(start("INSERT INTO ").add(" (" + names + ") VALUES ("), cells, false)
                    .add(")");
        }
    }

    private BoundSql start(String verb) {
        BoundSql statement = new BoundSql(origin.rules()).add(verb + origin.table());
        statements.add(statement);
        return statement;
    }

    private BoundSql list(BoundSql statement, SortedMap<Integer, Cell> cells, boolean named) {
        cells.forEach((column, value) -> statement
                .add((column.equals(cells.firstKey()) ? "" : ", ")
                        + (named ? origin.names().get(column) + " = " : ""))
                .add(value, sheet.columns().get(column)));
        return statement;
    }

    private void whereKey(BoundSql statement, int row) {
        String joint = " WHERE ";
        for (int column : origin.key()) {
            Cell value = sheet.store.get(row, column);
            PlainSelect.require(
                    value.hasValue(),
                    "A changed row cannot be told from others: its "
                            + origin.names().get(column) + " is NULL.");
            statement
                    .add(joint + origin.names().get(column) + " = ")
                    .add(value, sheet.columns().get(column));
            joint = " AND ";
        }
    }

    public int size() {
        return statements.size();
    }

    public String readable() {
        return statements.stream().map(statement -> statement.readable() + ";").collect(joining("\n"));
    }

    /** Makes all the changes or none. An open transaction stays open, with its earlier work, either way. */
    public void apply(OwnerSession session, Cancellation cancellation) {
        if (!session.inTransaction()) {
            session.atomically(() -> runAll(session, cancellation));
            return;
        }
        setSavepoint(session);
        try {
            runAll(session, cancellation);
        } catch (Failure e) {
            if (session.inTransaction()) {
                undo(session, e);
            }
            throw e;
        }
        control(session, "RELEASE " + SAVEPOINT);
    }

    private static void undo(OwnerSession session, Failure cause) {
        try {
            control(session, "ROLLBACK TO " + SAVEPOINT);
            control(session, "RELEASE " + SAVEPOINT);
        } catch (Failure e) {
            throw new Failure(
                    cause.code(),
                    "Some changes may be left in the open transaction: roll it back. " + cause.getMessage(),
                    e);
        }
    }

    private static void setSavepoint(OwnerSession session) {
        try {
            control(session, SAVEPOINT);
        } catch (Failure first) {
            try {
                // Some dialects insist on this clause, and the others refuse it.
                control(session, SAVEPOINT + " ON ROLLBACK RETAIN CURSORS");
            } catch (Failure second) {
                throw new Failure(
                        first.code(),
                        "The open transaction takes no savepoint, so nothing was changed. Commit or roll back first. "
                                + first.getMessage(),
                        second);
            }
        }
    }

    private static void control(OwnerSession session, String sql) {
        session.runAll(sql, List.of(Map.entry(sql, List.<@Nullable Object>of())).iterator(), new Cancellation());
    }

    private void runAll(OwnerSession session, Cancellation cancellation) {
        for (int i = 0; i < statements.size(); i++) {
            BoundSql statement = statements.get(i);
            long changed = session.runAll(
                    statement.sql(),
                    List.of(Map.entry(statement.sql(), statement.parameters())).iterator(),
                    cancellation);
            if (changed != 1) {
                throw new Failure(
                        ErrorCode.CONFLICT,
                        "Statement " + (i + 1) + " met " + changed
                                + " rows instead of one, so none of the changes was kept. The row may have been changed meanwhile: refresh the result.");
            }
        }
    }
}
