package wardsql.engine.postgresql;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Field;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.Access;
import wardsql.api.engine.Outcomes;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.WriteSession;
import wardsql.api.rows.RowSink;
import wardsql.engine.postgresql.guard.Guard;
import wardsql.engine.postgresql.wire.Parameter;
import wardsql.engine.postgresql.wire.Receiver;
import wardsql.engine.postgresql.wire.Request;
import wardsql.engine.postgresql.wire.ServerMessage;
import wardsql.engine.postgresql.wire.Wire;
import wardsql.sql.Lexer;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** Runs any statement. The owner's session keeps its settings; an agent's makes them anew in each transaction. */
final class PostgresqlWriteSession implements WriteSession {
    private static final String OWN_TYPES =
            "SELECT oid, typname FROM pg_catalog.pg_type WHERE oid >= 16384 AND typrelid = 0 AND typelem = 0";
    private static final Pattern OUTSIDE_TRANSACTIONS = Pattern.compile(
            "vacuum |discard all |cluster (verbose )?$|(create|drop) (database|tablespace|subscription) |alter (system|subscription) |alter database .*tablespace |reindex .*(schema|database|system) |(create (unique )?index|drop index|reindex|alter table) .*concurrently ");
    private static final Pattern CHANGED = Pattern.compile("(?:INSERT \\d+|UPDATE|DELETE|MERGE|COPY) (\\d+)");

    private final PostgresqlSession session;
    private final Wire wire;

    private List<String> limits = List.of();
    private boolean keptSettings;

    PostgresqlWriteSession(PostgresqlSession session, Access access) {
        this.session = session;
        wire = session.wire;
        List<String> script = new ArrayList<>(access == Access.AGENT ? List.of() : session.settings.forSession(wire));
        if (access == Access.OWNER_READING) {
            script.add("SET default_transaction_read_only=on");
        }
        script.add(OWN_TYPES);
        try {
            session.learnTypes(wire.exchange(new Request().script(String.join(";", script)))
                    .lastRows());
        } catch (Failure e) {
            wire.close();
            throw e;
        }
    }

    static boolean runsInTransaction(String sql) {
        String head = Lexer.lexReadable(sql, Guard.RULES).list().stream()
                .filter(token -> token.type() == Token.Type.WORD)
                .limit(12)
                .map(token -> token.value() + " ")
                .collect(joining());
        return !OUTSIDE_TRANSACTIONS.matcher(head).lookingAt();
    }

    @Override
    public void limit(Duration timeout, Duration lockWait) {
        limits = List.of("statement_timeout=" + timeout.toMillis(), "lock_timeout=" + lockWait.toMillis());
    }

    /** Only an agent's session has limits, and it is the one that lacks the other settings. */
    private Stream<String> settings(boolean local) {
        return limits.isEmpty()
                ? Stream.of()
                : Stream.concat(
                        (local ? session.settings.forTransaction(wire) : session.settings.forSession(wire)).stream(),
                        limits.stream().map(limit -> (local ? "SET LOCAL " : "SET ") + limit));
    }

    @Override
    public boolean answers() {
        try {
            wire.exchange(new Request().sync());
            return true;
        } catch (Failure e) {
            return false;
        }
    }

    @Override
    public boolean mayLinger() {
        return !keptSettings;
    }

    @Override
    public String locking(String query) {
        return query + " FOR UPDATE";
    }

    @Override
    public String server() {
        return session.server();
    }

    @Override
    public String database() {
        return session.database();
    }

    @Override
    public ReadTransaction beginRead(Duration timeout) {
        return new NestedRead(session, timeout);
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
        if (!limits.isEmpty() && !wire.inTransaction()) {
            keptSettings = true;
            wire.exchange(new Request().script(settings(false).collect(joining(";"))));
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
        wire.exchange(new Request()
                .script(Stream.concat(Stream.of("BEGIN"), settings(true)).collect(joining(";"))));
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
