package wardsql.engine.postgresql.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/** The messages of one round trip. Only the unnamed statement and portal are used, so none stays on the session. */
public final class Request {
    private ByteBuffer bytes = ByteBuffer.allocate(1024);
    private int messageStart;

    /** Text of ours, which may hold several statements. Nothing may follow it in the request. */
    public Request script(String sql) {
        return open('Q').text(sql).close();
    }

    /** Has the server parse one statement and resolve its names, but neither plan nor run it. */
    public Request parse(String sql, List<Parameter> parameters) {
        open('P').text("").text(sql);
        room(2 + 4 * parameters.size()).putShort((short) parameters.size());
        parameters.forEach(parameter -> bytes.putInt(parameter.type()));
        return close();
    }

    public Request execute(String sql, String... parameters) {
        return execute(sql, Stream.of(parameters).map(Parameter::of).toList());
    }

    /** Runs one statement; the server refuses a text that holds more. No row cap is sent: it would forbid parallel plans. */
    public Request execute(String sql, List<Parameter> parameters) {
        return bind(sql, parameters).open('D').text("P").close().run();
    }

    /** Runs one statement whose rows, if it has any, are dropped. */
    public Request command(String sql, List<Parameter> parameters) {
        return bind(sql, parameters).run();
    }

    private Request bind(String sql, List<Parameter> parameters) {
        parse(sql, parameters).open('B').text("").text("");
        room(4).putShort((short) 0).putShort((short) parameters.size());
        for (Parameter parameter : parameters) {
            String text = parameter.text();
            if (text == null) {
                room(4).putInt(-1);
            } else {
                byte[] utf8 = text.getBytes(UTF_8);
                room(4 + utf8.length).putInt(utf8.length).put(utf8);
            }
        }
        room(2).putShort((short) 0);
        return close();
    }

    private Request run() {
        open('E').text("");
        room(4).putInt(0);
        return close();
    }

    /** Starts a part whose settings, locks and errors {@link #undo} takes back. */
    public Request savepoint() {
        return command("SAVEPOINT wardsql", List.of());
    }

    /** Starts a part under the system's search path, where no user's function or operator can stand in for one that we name. */
    public Request asSystem() {
        return savepoint()
                .command("SET LOCAL search_path=pg_catalog,pg_temp", List.of())
                .command("SET LOCAL jit=off", List.of());
    }

    /** Ends such a part, and the request. */
    public Request undo() {
        return command("ROLLBACK TO wardsql", List.of())
                .command("RELEASE wardsql", List.of())
                .sync();
    }

    /** Ends a request that was made of {@link #parse} and {@link #execute}. */
    public Request sync() {
        return open('S').close();
    }

    void writeTo(OutputStream out) throws IOException {
        out.write(bytes.array(), 0, bytes.position());
        out.flush();
    }

    private Request open(char type) {
        messageStart = room(5).put((byte) type).position();
        bytes.putInt(0);
        return this;
    }

    private Request close() {
        bytes.putInt(messageStart, bytes.position() - messageStart);
        return this;
    }

    private Request text(String text) {
        if (text.indexOf(0) >= 0) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "PostgreSQL takes no NUL character in a text. Remove it.");
        }
        byte[] utf8 = text.getBytes(UTF_8);
        room(utf8.length + 1).put(utf8).put((byte) 0);
        return this;
    }

    private ByteBuffer room(int more) {
        if (bytes.remaining() < more) {
            bytes = ByteBuffer.allocate(bytes.capacity() * 2 + more).put(bytes.flip());
        }
        return bytes;
    }
}
