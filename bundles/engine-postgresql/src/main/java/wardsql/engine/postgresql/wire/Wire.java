package wardsql.engine.postgresql.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.Oid;
import org.postgresql.core.PGStream;
import org.postgresql.core.QueryExecutorBase;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/**
 * Sends statements and reads their answers. pgjdbc connects, signs in, encrypts and cancels, but does not run queries:
 * it splits and rewrites their text, and either holds a whole result in memory or sends a row cap, which turns
 * parallel plans off.
 */
public final class Wire {
    public static final String SHORT_LOCK_WAIT = "SET LOCAL lock_timeout=3000";

    private static final byte[] TRUE = "true".getBytes(US_ASCII);
    private static final byte[] FALSE = "false".getBytes(US_ASCII);
    private static final int LONGEST_MESSAGE = 4 * 1024 * 1024;

    private final BaseConnection connection;
    private final Socket socket;
    private final Input in;
    private final OutputStream out;
    private final Map<String, String> reported;
    private int transactionStatus = 'I';

    public Wire(BaseConnection connection) throws IOException {
        this.connection = connection;
        socket = socketOf(connection);
        socket.setSoTimeout(0);
        in = new Input(socket.getInputStream());
        out = socket.getOutputStream();
        reported = new HashMap<>(connection.getParameterStatuses());
    }

    /** The driver's version is pinned, because the field is internal. */
    private static Socket socketOf(BaseConnection connection) {
        try {
            var field = QueryExecutorBase.class.getDeclaredField("pgStream");
            field.setAccessible(true);
            return ((PGStream) field.get(connection.getQueryExecutor())).getSocket();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Not the version of pgjdbc that this engine was built for", e);
        }
    }

    /** The last value that the server reported for a setting such as {@code TimeZone}. */
    public String reported(String setting) {
        return reported.getOrDefault(setting, "");
    }

    public String database() {
        return connection.getQueryExecutor().getDatabase();
    }

    public boolean inTransaction() {
        return transactionStatus != 'I';
    }

    public boolean isTransactionFailed() {
        return transactionStatus == 'E';
    }

    public boolean isOpen() {
        return !socket.isClosed();
    }

    public Results exchange(Request request) {
        Results results = new Results();
        exchange(request, results);
        return results;
    }

    /** Runs a query of ours in a transaction, which survives its failure. It does not wait long behind a lock. */
    public List<List<String>> askAsSystem(String query, List<Parameter> parameters) {
        try {
            return exchange(new Request()
                            .asSystem()
                            .command(SHORT_LOCK_WAIT, List.of())
                            .execute(query, parameters)
                            .undo())
                    .lastRows()
                    .stream()
                    .map(Results.Row::cells)
                    .toList();
        } catch (Failure e) {
            if (e.code() == ErrorCode.SQL_ERROR) {
                exchange(new Request().undo());
            }
            throw e;
        }
    }

    /** Makes one round trip, and fails with the server's first error. */
    public void exchange(Request request, Receiver receiver) {
        boolean inStep = false;
        try {
            request.writeTo(out);
            Optional<ServerMessage> error = new Answer(receiver).read();
            inStep = error.filter(ServerMessage::isFatal).isEmpty();
            if (error.isPresent()) {
                throw error.get().failure();
            }
        } catch (IOException e) {
            throw lost(String.valueOf(e.getMessage()), e);
        } finally {
            if (!inStep) {
                abort();
            }
        }
    }

    /** Returns once the server has taken the request, so that it cannot hit a later statement. */
    public void cancel() {
        try {
            connection.getQueryExecutor().sendQueryCancel();
        } catch (SQLException e) {
            abort();
        }
    }

    public void abort() {
        connection.getQueryExecutor().abort();
    }

    public void close() {
        connection.getQueryExecutor().close();
    }

    static Failure lost(String reason, @Nullable Throwable cause) {
        return new Failure(
                ErrorCode.CONNECTION_FAILED,
                "The connection to PostgreSQL was lost: " + reason + ". Try again.",
                cause);
    }

    /** The reading of one answer. */
    private final class Answer {
        private final Receiver receiver;
        private @Nullable RowSink sink;
        private ValueKind[] kinds = {};
        private int wantedBytes;
        private boolean satisfied;
        private boolean running;

        Answer(Receiver receiver) {
            this.receiver = receiver;
        }

        Optional<ServerMessage> read() throws IOException {
            ServerMessage error = null;
            while (true) {
                int type = in.int8();
                int length = in.int32() - 4;
                switch (type) {
                    case 'T' -> startResult();
                    case 'D' -> row(length);
                    case 'N' -> receiver.notice(message(length));
                    case 'S' -> reported.put(in.terminatedText(), in.terminatedText());
                    case 'C' -> {
                        running = false;
                        receiver.completed(in.terminatedText());
                    }
                    case 'E' -> {
                        ServerMessage message = message(length);
                        if (message.isFatal()) {
                            return Optional.of(message);
                        }
                        running = false;
                        error = error == null && !satisfied ? message : error;
                    }
                    case 'Z' -> {
                        transactionStatus = in.int8();
                        return Optional.ofNullable(error);
                    }
                    default -> in.skip(length);
                }
                // The rest of a result that is no longer wanted is stopped, unless it has arrived already.
                if (satisfied && running && in.buffered() < Integer.BYTES + 1) {
                    stopStatement();
                }
            }
        }

        private void stopStatement() {
            running = false;
            cancel();
        }

        private void startResult() throws IOException {
            kinds = new ValueKind[in.int16()];
            List<Receiver.Field> fields = new ArrayList<>(kinds.length);
            for (int i = 0; i < kinds.length; i++) {
                String name = in.terminatedText();
                in.skip(6);
                int type = in.int32();
                in.skip(8);
                fields.add(new Receiver.Field(name, type));
                kinds[i] = switch (type) {
                    case Oid.BOOL -> ValueKind.BOOLEAN;
                    case Oid.INT2, Oid.INT4, Oid.INT8, Oid.OID -> ValueKind.INTEGER;
                    case Oid.FLOAT4, Oid.FLOAT8 -> ValueKind.FLOAT;
                    case Oid.NUMERIC -> ValueKind.DECIMAL;
                    case Oid.BYTEA -> ValueKind.BINARY;
                    default -> ValueKind.TEXT;
                };
            }
            sink = receiver.result(fields);
            wantedBytes = sink.wantedBytes();
            running = true;
        }

        private void row(int length) throws IOException {
            if (satisfied || !running) {
                if (running && length > in.buffered()) {
                    stopStatement();
                }
                in.skip(length);
                return;
            }
            RowSink cells = requireNonNull(sink);
            Input input = in;
            int count = input.int16();
            for (int i = 0; i < count; i++) {
                int size = input.int32();
                if (size < 0) {
                    cells.nullCell();
                } else if (kinds[i] == ValueKind.BOOLEAN) {
                    byte[] word = input.int8() == 't' ? TRUE : FALSE;
                    cells.cell(kinds[i], word, 0, word.length, 0);
                } else if (size <= wantedBytes) {
                    int offset = input.take(size);
                    cells.cell(kinds[i], input.array(), offset, size, 0);
                } else {
                    int offset = input.take(wantedBytes);
                    cells.cell(kinds[i], input.array(), offset, wantedBytes, size - wantedBytes);
                    input.skip(size - wantedBytes);
                }
            }
            satisfied = !cells.endRow();
        }

        private ServerMessage message(int length) throws IOException {
            int kept = Math.min(length, LONGEST_MESSAGE);
            String body = in.text(kept);
            in.skip(length - kept);
            return ServerMessage.parse(body);
        }
    }
}
