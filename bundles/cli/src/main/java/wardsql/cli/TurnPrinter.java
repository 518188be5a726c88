package wardsql.cli;

import java.util.ArrayList;
import java.util.List;
import wardsql.api.chat.Chat.Entry;
import wardsql.cli.output.TextTable;

/** Prints a turn as it grows: the answer as output, and all else as messages. */
final class TurnPrinter {
    private static final int LONGEST_DETAIL = 300;

    private final Console console;
    /** Each entry as it was last printed. */
    private final List<Entry> shown = new ArrayList<>();

    private String status = "";
    private boolean inLine;
    private boolean answered;
    private boolean failed;

    TurnPrinter(Console console) {
        this.console = console;
    }

    void show(List<Entry> entries, String newStatus) {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (i == shown.size()) {
                shown.add(entry);
                begin(entry);
                grow(entry, 0);
            } else if (!shown.get(i).equals(entry)) {
                grow(
                        entry,
                        shown.set(i, entry) instanceof Entry.Answer before
                                ? before.text().length()
                                : 0);
            }
        }
        if (!newStatus.equals(status) && !newStatus.isEmpty()) {
            tell(newStatus);
        }
        status = newStatus;
        console.out().flush();
    }

    /** Returns whether the turn came to its end. */
    boolean finish() {
        endLine();
        return !failed && !console.out().checkError();
    }

    private void begin(Entry entry) {
        if (entry instanceof Entry.Answer) {
            endLine();
            console.out().print(answered ? "\n" : "");
            answered = true;
        } else if (entry instanceof Entry.Call call) {
            tell("> " + call.tool() + " " + brief(call.arguments()));
        } else if (entry instanceof Entry.Problem problem) {
            failed = true;
            tell(problem.message());
        } else if (entry instanceof Entry.Note note) {
            // In a conversation of one turn, the only remark is that it was cut short.
            failed = true;
            tell(note.text());
        }
    }

    private void grow(Entry entry, int printed) {
        if (entry instanceof Entry.Answer answer && answer.text().length() > printed) {
            String more = answer.text().substring(printed);
            more.codePoints()
                    .filter(c -> c != '\r')
                    .forEach(c -> console.out()
                            .print(
                                    c == '\n' || c == '\t'
                                            ? Character.toString(c)
                                            : TextTable.printable(Character.toString(c))));
            inLine = !more.endsWith("\n");
        } else if (entry instanceof Entry.Call call && call.isError()) {
            tell("> " + call.tool() + " failed: " + brief(call.result().orElse("")));
        }
    }

    private void tell(String message) {
        endLine();
        console.tell(message);
    }

    private void endLine() {
        console.out().print(inLine ? "\n" : "");
        inLine = false;
    }

    private static String brief(String text) {
        return TextTable.printable(text.length() > LONGEST_DETAIL ? text.substring(0, LONGEST_DETAIL) + "…" : text);
    }
}
