package wardsql.chat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.SharedConnection;
import wardsql.api.chat.Chat;
import wardsql.api.chat.Chat.Entry;
import wardsql.api.chat.ChatEvent;

/** One turn while it runs: it writes what the CLI tells into the transcript. Thread-safe. */
final class Exchange {
    private static final int LONGEST_RESULT = 50_000;
    private static final int MOST_ENTRIES = 1000;
    private static final int LONGEST_ANSWER = 1_000_000;

    final Chat.Turn turn;
    final Cancellation stop = new Cancellation();
    /** What was said on its connection before it, and the CLI's name for that. */
    final List<Entry> earlier;

    final Optional<String> session;
    private final Conversation conversation;
    private final Map<String, Integer> calls = new HashMap<>();
    private String block = "";
    private int answer = -1;
    private int entries;
    private long answered;
    private long characters;
    private volatile String status = "";
    private volatile Level level;

    /** Takes the least level that the connection must have, since the turn's context was made for it. */
    Exchange(Conversation conversation, Chat.Turn turn, List<Entry> earlier, Optional<String> session, Level level) {
        this.conversation = conversation;
        this.turn = turn;
        this.earlier = earlier;
        this.session = session;
        this.level = level;
    }

    String status() {
        return status;
    }

    Level level() {
        return level;
    }

    boolean isStoppedByUser() {
        return stop.reason().filter(why -> why.code() == ErrorCode.CANCELLED).isPresent();
    }

    /** The turn's connection, if anything may be sent about it now. */
    SharedConnection admit(ChatService.Parts parts) {
        String name = conversation.connection();
        SharedConnection connection = parts.connection(name)
                .filter(found -> found.level() != Level.NONE)
                .orElseThrow(() -> new Failure(
                        ErrorCode.NOT_EXPOSED,
                        name
                                + " is not shared with agents, so nothing was sent. Give it a level in the window, or with: wardsql connection set "
                                + name + " --agents read"));
        if (!connection.level().includes(level)) {
            throw new Failure(
                    ErrorCode.NOT_ALLOWED,
                    "The level of " + name
                            + " was lowered after this message was written, so nothing was sent. Send it anew.");
        }
        level = connection.level();
        return connection;
    }

    /** A session counts once it has answered: until then, it may not have kept what it was told. */
    void answeredIn(Optional<String> id) {
        conversation.write(this, transcript -> {
            id.ifPresent(transcript::answeredIn);
            return -1;
        });
    }

    void hear(ChatEvent event, Optional<String> sessionId) {
        String before = status;
        status = event instanceof ChatEvent.Status passing ? passing.text() : "";
        if (!status.equals(before)) {
            conversation.write(this, transcript -> -1);
        }
        if (event instanceof ChatEvent.Status || (event instanceof ChatEvent.Text && stop.isCancelled())) {
            return;
        }
        conversation.write(this, transcript -> {
            sessionId.ifPresent(transcript::answeredIn);
            return record(event, transcript);
        });
        if (entries > MOST_ENTRIES || answered > LONGEST_ANSWER || characters > Transcript.MOST_CHARACTERS) {
            stop.cancel(new Failure(
                    ErrorCode.LIMIT_REACHED, "The turn was ended, as it had grown too long. Ask for less at a time."));
        }
    }

    private int record(ChatEvent event, Transcript transcript) {
        if (event instanceof ChatEvent.Text text) {
            answered += text.delta().length();
            if (answer >= 0 && text.block().equals(block)) {
                transcript.extend(answer, text.delta());
            } else {
                entries++;
                block = text.block();
                answer = transcript.add(new Entry.Answer(turn.backend(), text.delta()));
            }
            return answer;
        } else if (event instanceof ChatEvent.ToolStarted call) {
            entries++;
            characters += call.arguments().length();
            answer = -1;
            int index = transcript.add(new Entry.Call(call.tool(), call.arguments(), Optional.empty(), false));
            calls.put(call.id(), index);
            return index;
        } else if (event instanceof ChatEvent.ToolFinished call) {
            Integer index = calls.remove(call.id());
            if (index != null) {
                String result = Briefing.cut(call.result(), LONGEST_RESULT);
                characters += result.length();
                transcript.endCall(index, result, call.isError());
                return index;
            }
        }
        return -1;
    }
}
