package wardsql.launcher;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;

/** Has the host run this process's command, and carries its streams, prompts and variables. */
final class Relay {
    private final Frames frames;
    private final LocalInvocation own;
    private final Semaphore reads = new Semaphore(0);
    private volatile boolean withdrawn;

    Relay(SocketChannel socket, LocalInvocation own) {
        frames = new Frames(socket);
        this.own = own;
    }

    Ending run() throws IOException {
        boolean welcomed = false;
        try (frames) {
            List<String> hello = new ArrayList<>(List.of(
                    Installation.version(),
                    own.workingFolder().toString(),
                    String.valueOf(own.terminal().isPresent())));
            hello.addAll(own.arguments());
            frames.send(Frames.Type.HELLO, String.join("\0", hello));
            welcomed = frames.receive().type() == Frames.Type.WELCOME;
            Daemon.start("input", this::carryInput);
            var unused = own.handover().thenRun(() -> sendQuietly(Frames.Type.HANDOVER));
            return carry();
        } catch (IOException e) {
            return welcomed ? Ending.HOST_LOST : Ending.NOT_STARTED;
        } finally {
            reads.release();
        }
    }

    private Ending carry() throws IOException {
        while (true) {
            Frames.Frame frame = frames.receive();
            switch (frame.type()) {
                case OUT, ERR -> {
                    try {
                        (frame.type() == Frames.Type.OUT ? own.out() : own.err()).write(frame.body());
                    } catch (IOException readerGone) {
                        return new Ending(Ending.Kind.FINISHED, 1);
                    }
                }
                case READ -> reads.release();
                case VARIABLE -> answer(own.variable(frame.text()));
                case ENVIRONMENT ->
                    answer(Optional.of(own.environment().entrySet().stream()
                            .map(each -> each.getKey() + "\0" + each.getValue())
                            .collect(Collectors.joining("\0"))));
                case LINE -> answer(own.terminal().flatMap(terminal -> terminal.readLine(frame.text())));
                case SECRET -> answer(own.terminal().flatMap(terminal -> terminal.readSecret(frame.text())));
                case QUESTION -> {
                    withdrawn = false;
                    Daemon.start("question", () -> ask(frame.text()));
                }
                case WITHDRAW -> withdrawn = true;
                case LEAVING -> own.handOver();
                case EXIT -> {
                    return Ending.of(Integer.parseInt(frame.text()), own);
                }
                default -> throw new IOException("an unexpected frame");
            }
        }
    }

    private void ask(String prompt) {
        try {
            answer(own.terminal().flatMap(terminal -> terminal.ask(prompt, () -> withdrawn || !frames.isOpen())));
        } catch (IOException hostGone) {
            // The thread that receives notices it too, and acts on it.
        }
    }

    private void answer(Optional<String> answer) throws IOException {
        frames.send(answer.isPresent() ? Frames.Type.ANSWER : Frames.Type.NO_ANSWER, answer.orElse(""));
    }

    /** Input is read only on request, so that a command leaves alone what is not meant for it. */
    private void carryInput() {
        byte[] bytes = new byte[64 * 1024];
        try {
            for (reads.acquireUninterruptibly(); frames.isOpen(); reads.acquireUninterruptibly()) {
                frames.send(
                        Frames.Type.INPUT,
                        ByteBuffer.wrap(bytes, 0, Math.max(0, own.in().read(bytes))));
            }
        } catch (IOException e) {
            sendQuietly(Frames.Type.INPUT);
        }
    }

    private void sendQuietly(Frames.Type type) {
        try {
            frames.send(type, "");
        } catch (IOException hostGone) {
            // The thread that receives notices it too, and acts on it.
        }
    }
}
