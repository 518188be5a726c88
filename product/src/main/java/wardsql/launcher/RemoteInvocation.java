package wardsql.launcher;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import wardsql.invocation.Invocation;
import wardsql.invocation.Program;
import wardsql.invocation.Terminal;

/** A relay's command, as the host sees it. Input, variables and prompts are asked for when they are needed. */
final class RemoteInvocation implements Invocation, Terminal {
    private static final int LARGEST_WRITE = 1024 * 1024;
    private static final int ARGUMENTS_START = 3;
    private static final int POLL_MILLIS = 50;

    private final Frames frames;
    private final List<String> hello;
    private final BlockingQueue<Frames.Frame> input = new LinkedBlockingQueue<>();
    private final BlockingQueue<Frames.Frame> answers = new LinkedBlockingQueue<>();
    private final CompletableFuture<Void> abandoned = new CompletableFuture<>();
    private final CompletableFuture<Void> handover = new CompletableFuture<>();

    private final InputStream in = new BulkInput() {
        @Override
        ByteBuffer next() throws IOException {
            return ByteBuffer.wrap(
                    exchange(Frames.Type.READ, "", input, () -> false).body());
        }
    };

    private RemoteInvocation(Frames frames, List<String> hello) {
        this.frames = frames;
        this.hello = hello;
    }

    static RemoteInvocation greet(Frames frames) throws IOException {
        Frames.Frame first = frames.receive();
        List<String> hello = List.of(first.text().split("\0", -1));
        if (first.type() != Frames.Type.HELLO || hello.size() < ARGUMENTS_START) {
            throw new IOException("not a relay");
        }
        return new RemoteInvocation(frames, hello);
    }

    String version() {
        return hello.get(0);
    }

    void welcome() throws IOException {
        frames.send(Frames.Type.WELCOME, "");
    }

    void run(Program program) throws IOException {
        Daemon.start("relay-input", this::receive);
        frames.send(Frames.Type.EXIT, Integer.toString(program.run(this)));
    }

    void announceLeaving() {
        try {
            frames.send(Frames.Type.LEAVING, "");
        } catch (IOException e) {
            abandoned.complete(null);
        }
    }

    private void receive() {
        try {
            while (true) {
                Frames.Frame frame = frames.receive();
                switch (frame.type()) {
                    case INPUT -> input.add(frame);
                    case HANDOVER -> handover.complete(null);
                    default -> answers.add(frame);
                }
            }
        } catch (IOException gone) {
            abandoned.complete(null);
            Frames.Frame nothing = new Frames.Frame(Frames.Type.NO_ANSWER, new byte[0]);
            input.add(nothing);
            answers.add(nothing);
        }
    }

    private Frames.Frame exchange(
            Frames.Type type, String question, BlockingQueue<Frames.Frame> replies, BooleanSupplier withdrawn)
            throws IOException {
        synchronized (replies) {
            if (abandoned.isDone()) {
                throw new EOFException("the relay has gone");
            }
            try {
                frames.send(type, question);
                while (type == Frames.Type.QUESTION && replies.isEmpty()) {
                    if (withdrawn.getAsBoolean()) {
                        frames.send(Frames.Type.WITHDRAW, "");
                        break;
                    }
                    Thread.sleep(POLL_MILLIS);
                }
                return replies.take();
            } catch (InterruptedException e) {
                throw new IOException(e);
            }
        }
    }

    private Optional<String> answer(Frames.Type type, String question) {
        return answer(type, question, () -> false);
    }

    private Optional<String> answer(Frames.Type type, String question, BooleanSupplier withdrawn) {
        try {
            return Optional.of(exchange(type, question, answers, withdrawn))
                    .filter(frame -> frame.type() == Frames.Type.ANSWER)
                    .map(Frames.Frame::text);
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    private OutputStream output(Frames.Type type) {
        return new BulkOutput() {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                for (int done = 0; done < length; done += LARGEST_WRITE) {
                    frames.send(type, ByteBuffer.wrap(bytes, offset + done, Math.min(LARGEST_WRITE, length - done)));
                }
            }
        };
    }

    @Override
    public List<String> arguments() {
        return hello.subList(ARGUMENTS_START, hello.size());
    }

    @Override
    public Path workingFolder() {
        return Path.of(hello.get(1));
    }

    @Override
    public InputStream in() {
        return in;
    }

    @Override
    public OutputStream out() {
        return output(Frames.Type.OUT);
    }

    @Override
    public OutputStream err() {
        return output(Frames.Type.ERR);
    }

    @Override
    public Optional<String> variable(String name) {
        return answer(Frames.Type.VARIABLE, name);
    }

    @Override
    public Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>();
        String[] parts = answer(Frames.Type.ENVIRONMENT, "").orElse("").split("\0", -1);
        for (int i = 0; i + 1 < parts.length; i += 2) {
            environment.put(parts[i], parts[i + 1]);
        }
        return environment;
    }

    @Override
    public Optional<Terminal> terminal() {
        return Boolean.parseBoolean(hello.get(2)) ? Optional.of(this) : Optional.empty();
    }

    @Override
    public Optional<String> readLine(String prompt) {
        return answer(Frames.Type.LINE, prompt);
    }

    @Override
    public Optional<String> ask(String prompt, BooleanSupplier withdrawn) {
        return answer(Frames.Type.QUESTION, prompt, withdrawn);
    }

    @Override
    public Optional<String> readSecret(String prompt) {
        return answer(Frames.Type.SECRET, prompt);
    }

    @Override
    public CompletionStage<Void> abandoned() {
        return abandoned;
    }

    @Override
    public CompletionStage<Void> handover() {
        return handover;
    }
}
