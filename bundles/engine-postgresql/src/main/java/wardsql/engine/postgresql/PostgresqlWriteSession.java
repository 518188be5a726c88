package wardsql.engine.postgresql;

import java.lang.reflect.Field;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.Outcomes;
import wardsql.api.engine.WriteSession;
import wardsql.api.rows.RowSink;
import wardsql.engine.postgresql.guard.Guard;
import wardsql.engine.postgresql.wire.Parameter;
import wardsql.engine.postgresql.wire.Receiver;
import wardsql.engine.postgresql.wire.Request;
import wardsql.engine.postgresql.wire.ServerMessage;
import wardsql.engine.postgresql.wire.Wire;
import wardsql.sql.Lexer;
import wardsql.sql.Tokens;

/** Runs any statement on a session that is the owner's alone, and so may keep its settings. */
final class PostgresqlWriteSession implements WriteSession {
    private static final String OWN_TYPES =
            "SELECT oid, typname FROM pg_catalog.pg_type WHERE oid >= 16384 AND typrelid = 0 AND typelem = 0";
    private static final Pattern CHANGED = Pattern.compile("(?:INSERT \\d+|UPDATE|DELETE|MERGE|COPY) (\\d+)");

    private final PostgresqlSession session;
    private final Wire wire;

    PostgresqlWriteSession(PostgresqlSession session) {
        this.session = session;
        wire = session.wire;
        try {
            session.learnTypes(wire.exchange(
                            new Request().script(String.join(";", session.settings.forSession(wire)) + ";" + OWN_TYPES))
                    .lastRows());
        } catch (Failure e) {
            wire.close();
            throw e;
        }
    }

    @Override
    public void run(String sql, List<@Nullable Object> values, Outcomes outcomes) {
        Tokens tokens = Lexer.lexReadable(sql, Guard.RULES);
        if (tokens.at(0).is("copy")
                && tokens.find(0, token -> token.is("stdin") || token.is("stdout")) < tokens.size()) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "COPY from or to the client is not run here. Use Import CSV, or export a result.");
        }
        AtomicReference<String> lastTag = new AtomicReference<>("");
        wire.exchange(
                new Request()
                        .execute(sql, values.stream().map(Parameter::of).toList())
                        .sync(),
                new Receiver() {
                    private boolean gaveRows;

                    @Override
                    public RowSink result(List<Field> fields) {
                        gaveRows = true;
                        RowSink sink = outcomes.rows();
                        sink.columns(fields.stream().map(session::column).toList());
                        return sink;
                    }

                    @Override
                    public void completed(String tag) {
                        Matcher changed = CHANGED.matcher(tag);
                        if (changed.matches() && !gaveRows) {
                            outcomes.changed(Long.parseLong(changed.group(1)));
                        } else {
                            lastTag.set(tag);
                        }
                    }

                    @Override
                    public void notice(ServerMessage notice) {
                        outcomes.notice(notice.toNotice());
                    }
                });
        if (tokens.at(0).isWord("COMMIT", "END")) {
            checkCommitted(lastTag.get());
        }
    }

    @Override
    public void begin() {
        wire.exchange(new Request().script("BEGIN"));
    }

    @Override
    public void commit() {
        checkCommitted(wire.exchange(new Request().script("COMMIT")).lastTag());
    }

    private static void checkCommitted(@Nullable String tag) {
        if ("ROLLBACK".equals(tag)) {
            throw new Failure(
                    ErrorCode.SQL_ERROR,
                    "Nothing was committed: a statement had failed, so the transaction was rolled back.");
        }
    }

    @Override
    public void rollBack() {
        wire.exchange(new Request().script("ROLLBACK"));
    }

    @Override
    public boolean inTransaction() {
        return wire.inTransaction();
    }

    @Override
    public boolean isTransactionFailed() {
        return wire.isTransactionFailed();
    }

    @Override
    public boolean isUsable() {
        return wire.isOpen();
    }

    @Override
    public void cancel() {
        wire.cancel();
    }

    @Override
    public void abort() {
        wire.abort();
    }

    @Override
    public void close() {
        wire.close();
    }
}
