package wardsql.chat;

import com.google.gson.JsonObject;
import java.util.stream.Stream;
import wardsql.api.chat.Chat.Entry;
import wardsql.api.chat.ChatFailure;

/** The lines of a saved transcript. */
final class Lines {
    private Lines() {}

    /** Takes names and values in turn. */
    static JsonObject of(String type, String... members) {
        JsonObject line = new JsonObject();
        line.addProperty("is", type);
        for (int i = 0; i < members.length; i += 2) {
            line.addProperty(members[i], members[i + 1]);
        }
        return line;
    }

    static JsonObject of(Entry entry) {
        if (entry instanceof Entry.Question question) {
            return of("question", "text", question.text());
        } else if (entry instanceof Entry.Answer answer) {
            return of("answer", "backend", answer.backend(), "text", answer.text());
        } else if (entry instanceof Entry.Problem problem) {
            return of("problem", "kind", problem.kind().name(), "text", problem.message());
        } else if (entry instanceof Entry.Call call) {
            JsonObject line = of("call", "tool", call.tool(), "arguments", call.arguments());
            call.result().ifPresent(result -> line.addProperty(call.isError() ? "error" : "result", result));
            return line;
        }
        return of("note", "text", ((Entry.Note) entry).text());
    }

    static Entry entry(JsonObject line) {
        return switch (text(line, "is")) {
            case "question" -> new Entry.Question(text(line, "text"));
            case "answer" -> new Entry.Answer(text(line, "backend"), text(line, "text"));
            case "problem" -> new Entry.Problem(ChatFailure.Kind.valueOf(text(line, "kind")), text(line, "text"));
            case "note" -> new Entry.Note(text(line, "text"));
            case "call" ->
                new Entry.Call(
                        text(line, "tool"),
                        text(line, "arguments"),
                        Stream.of("result", "error")
                                .filter(line::has)
                                .findFirst()
                                .map(name -> text(line, name)),
                        line.has("error"));
            default -> throw new IllegalArgumentException("an unknown line");
        };
    }

    static String text(JsonObject line, String name) {
        return line.get(name).getAsString();
    }
}
