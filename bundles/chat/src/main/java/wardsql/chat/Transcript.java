package wardsql.chat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wardsql.api.chat.Chat.Entry;

/** What was said in a conversation. Each change is a line, which is applied here and saved. Used under its conversation's lock. */
final class Transcript {
    static final int MOST_ENTRIES = 4000;
    static final int MOST_CHARACTERS = 8_000_000;
    private static final int SLACK_BYTES = 1_000_000;

    /** Who was spoken to, and about which connection. */
    record Party(String backend, String connection) {
        Party following(String from, String to) {
            return connection.equals(from) ? new Party(backend, to) : this;
        }
    }

    private record Said(Party party, Entry entry) {}

    private record Session(Party party, String id) {}

    private final List<Said> said = new ArrayList<>();
    private final Optional<Path> file;
    private @Nullable Journal journal;
    private Party party = new Party("", "");
    private @Nullable Session session;
    private long compactSize;
    private boolean unreadable;

    /** With no file, nothing is saved. */
    Transcript(Optional<Path> file) {
        this.file = file;
        if (file.isPresent()) {
            try {
                Journal saved = new Journal(file.get());
                saved.read(this::apply);
                journal = saved;
            } catch (IOException e) {
                forget();
                unreadable = true;
                add(new Entry.Note("The saved conversation cannot be read: " + file.get() + ": " + e.getMessage()
                        + ". The file is left as it is, and nothing is saved until you start a new chat."));
            }
            endCalls("wardsql ended before this call did.");
        }
    }

    List<Entry> entries() {
        return said.stream().map(Said::entry).toList();
    }

    List<Entry> about(String connection) {
        return said.stream()
                .filter(each -> each.party().connection().equals(connection))
                .map(Said::entry)
                .toList();
    }

    int size() {
        return said.size();
    }

    Party party() {
        return party;
    }

    /** The CLI's name for the conversation, if the last to answer was the present party. */
    Optional<String> session() {
        return Optional.ofNullable(session)
                .filter(last -> last.party().equals(party))
                .map(Session::id);
    }

    void turnTo(Party next) {
        if (!next.equals(party)) {
            change(line(next));
        }
    }

    void answeredIn(String id) {
        if (!session().equals(Optional.of(id))) {
            change(Lines.of("session", "id", id));
        }
    }

    /** Returns its index. */
    int add(Entry entry) {
        int index = said.size();
        change(Lines.of(entry));
        return index;
    }

    void extend(int answer, String text) {
        change(Lines.of("more", "at", String.valueOf(answer), "text", text));
    }

    void endCall(int call, String result, boolean isError) {
        change(Lines.of(isError ? "failed" : "returned", "at", String.valueOf(call), "text", result));
    }

    void endCalls(String why) {
        for (int i = 0; i < said.size(); i++) {
            if (said.get(i).entry() instanceof Entry.Call call && call.result().isEmpty()) {
                endCall(i, why, true);
            }
        }
    }

    void connectionRenamed(String from, String to) {
        if (!about(from).isEmpty()) {
            change(Lines.of("renamed", "from", from, "to", to));
        }
    }

    /** Drops the oldest turns past the limits, and rewrites a file that is mostly pieces. Indexes change, so it is done between turns. */
    void tidy() {
        int kept = said.size();
        long characters = 0;
        while (kept > 0 && said.size() - kept < MOST_ENTRIES && characters < MOST_CHARACTERS) {
            characters += length(said.get(--kept).entry());
        }
        while (kept > 0 && kept < said.size() && !(said.get(kept).entry() instanceof Entry.Question)) {
            kept++;
        }
        // The last turn stays, whatever its length.
        while (kept > 0 && (kept == said.size() || !(said.get(kept).entry() instanceof Entry.Question))) {
            kept--;
        }
        said.subList(0, kept).clear();
        if (kept > 0 || (journal != null && journal.size() > Math.max(compactSize, characters) + SLACK_BYTES)) {
            save(open -> {
                open.replace(lines());
                compactSize = open.size();
            });
        }
    }

    void clear() {
        release();
        forget();
        journal = file.map(Journal::new).orElse(null);
        save(fresh -> {
            if (unreadable) {
                Files.move(
                        fresh.path(),
                        fresh.path().resolveSibling("unreadable-" + System.currentTimeMillis() + ".jsonl"));
            }
            unreadable = false;
            Files.deleteIfExists(fresh.path());
        });
    }

    /** Holds no file open until the next change. */
    void release() {
        save(Journal::release);
    }

    /** No later change is saved. */
    void close() {
        release();
        journal = null;
    }

    private void forget() {
        said.clear();
        session = null;
        party = new Party("", "");
        compactSize = 0;
    }

    private static int length(Entry entry) {
        if (entry instanceof Entry.Call call) {
            return call.arguments().length() + call.result().orElse("").length();
        } else if (entry instanceof Entry.Answer answer) {
            return answer.text().length();
        }
        return entry instanceof Entry.Question question
                ? question.text().length()
                : entry.toString().length();
    }

    private List<JsonObject> lines() {
        List<JsonObject> lines = new ArrayList<>();
        Party last = null;
        for (Said each : said) {
            if (!each.party().equals(last)) {
                last = each.party();
                lines.add(line(last));
            }
            lines.add(Lines.of(each.entry()));
        }
        if (session != null) {
            lines.addAll(List.of(line(session.party()), Lines.of("session", "id", session.id())));
        }
        lines.add(line(party));
        return lines;
    }

    private static JsonObject line(Party party) {
        return Lines.of("party", "backend", party.backend(), "connection", party.connection());
    }

    private void change(JsonObject line) {
        apply(line);
        save(open -> open.append(line));
    }

    private void apply(JsonObject line) {
        String type = Lines.text(line, "is");
        switch (type) {
            case "party" -> party = new Party(Lines.text(line, "backend"), Lines.text(line, "connection"));
            case "session" -> session = new Session(party, Lines.text(line, "id"));
            case "more" ->
                amend(
                        line,
                        Entry.Answer.class,
                        (answer, text) -> new Entry.Answer(answer.backend(), answer.text() + text));
            case "returned", "failed" ->
                amend(
                        line,
                        Entry.Call.class,
                        (call, text) -> new Entry.Call(
                                call.tool(), call.arguments(), Optional.of(text), type.equals("failed")));
            case "renamed" -> {
                UnaryOperator<Party> renamed = old -> old.following(Lines.text(line, "from"), Lines.text(line, "to"));
                said.replaceAll(each -> new Said(renamed.apply(each.party()), each.entry()));
                party = renamed.apply(party);
                session = session == null ? null : new Session(renamed.apply(session.party()), session.id());
            }
            default -> said.add(new Said(party, Lines.entry(line)));
        }
    }

    private <T extends Entry> void amend(JsonObject line, Class<T> type, BiFunction<T, String, T> amendment) {
        int at = line.get("at").getAsInt();
        Said old = said.get(at);
        said.set(at, new Said(old.party(), amendment.apply(type.cast(old.entry()), Lines.text(line, "text"))));
    }

    private interface Saving {
        void in(Journal journal) throws IOException;
    }

    /** Later lines would refer to one that is missing, so after a failure nothing more is saved. */
    private void save(Saving step) {
        try {
            if (journal != null) {
                step.in(journal);
            }
        } catch (IOException e) {
            journal = null;
            add(new Entry.Note("From here on, this conversation is not saved: " + e.getMessage()));
        }
    }
}
