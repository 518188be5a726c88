package wardsql.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Splits a text into its statements. Unlike a guard, it knows that the body of a routine or trigger holds semicolons. */
public final class Script {
    private static final int LONGEST_HEAD = 12;

    private Script() {}

    /** Each statement without its closing semicolon. Empty ones are left out. */
    public static List<Tokens> split(Tokens text) {
        List<Tokens> statements = new ArrayList<>();
        int start = 0;
        while (start < text.size()) {
            int end = end(text, start);
            if (end > start) {
                statements.add(text.slice(start, end));
            }
            start = end + 1;
        }
        return statements;
    }

    /** Whether it is a plain {@code BEGIN}, {@code COMMIT} or the like. */
    public static boolean controlsTransaction(Tokens statement) {
        return statement.at(0).isWord("BEGIN", "START", "COMMIT", "ROLLBACK", "END")
                && statement.from(1).list().stream().allMatch(token -> token.isWord("TRANSACTION", "WORK"));
    }

    private static int end(Tokens text, int start) {
        boolean hasBody = hasBody(text, start);
        boolean rule = text.at(start).isWord("CREATE")
                && (text.at(start + 1).isWord("RULE") || text.at(start + 3).isWord("RULE"));
        int depth = 0;
        for (int i = start; i < text.size(); i++) {
            Token token = text.at(i);
            if (token.is(';') && depth <= 0) {
                return i;
            } else if (rule) {
                depth += token.is('(') ? 1 : token.is(')') ? -1 : 0;
            } else if (hasBody && !text.at(i - 1).is('.') && !text.at(i - 1).isWord("AS", "END")) {
                boolean ends = token.isWord("END") && !text.at(i + 1).isWord("IF", "LOOP", "WHILE", "REPEAT", "FOR");
                depth += token.isWord("BEGIN", "CASE") ? 1 : ends ? -1 : 0;
            }
        }
        return text.size();
    }

    private static boolean hasBody(Tokens text, int start) {
        if (text.at(start).isWord("BEGIN")) {
            return text.at(start + 1).isWord("NOT") && text.at(start + 2).isWord("ATOMIC");
        }
        return text.at(start).isWord("CREATE")
                && IntStream.range(start + 1, start + LONGEST_HEAD)
                        .mapToObj(text::at)
                        .takeWhile(token -> !token.is(';') && !token.isWord("TABLE", "VIEW", "INDEX"))
                        .anyMatch(token -> token.isWord("FUNCTION", "PROCEDURE", "TRIGGER", "EVENT"));
    }
}
