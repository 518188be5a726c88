package wardsql.ui;

import java.util.Arrays;
import java.util.Set;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Lexer;
import wardsql.sql.Token;

/** The coloured parts of a text, in order. It can follow edits until the text has been lexed again. */
public final class Colouring {
    private int[] starts = new int[64];
    private int[] ends = new int[64];
    private Role[] roles = new Role[64];
    private int size;
    private Token last = Token.NOTHING;

    /** Takes the parts of one line. */
    public interface Painter {
        void paint(int start, int end, Role role);
    }

    public static Colouring of(String text, Set<LexicalRule> rules) {
        Colouring colouring = new Colouring();
        Lexer.scanWhole(text, rules, token -> colouring.add(text, token));
        colouring.addComments(text, colouring.last.end(), text.length());
        return colouring;
    }

    private void add(String text, Token token) {
        addComments(text, last.end(), token.start());
        switch (token.type()) {
            case STRING -> add(token.start(), token.end(), Role.STRING);
            case NUMBER -> add(token.start(), token.end(), Role.NUMBER);
            case PARAMETER -> add(token.start(), token.end(), Role.ACCENT);
            default -> {
                if (token.type() == Token.Type.WORD && !last.is('.') && Keywords.has(token.value())) {
                    add(token.start(), token.end(), Role.KEYWORD);
                }
            }
        }
        last = token;
    }

    private void addComments(String text, int from, int to) {
        int start = from;
        while (start < to && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        if (start < to) {
            add(start, to, Role.MUTED);
        }
    }

    private void add(int start, int end, Role role) {
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, size * 2);
            ends = Arrays.copyOf(ends, size * 2);
            roles = Arrays.copyOf(roles, size * 2);
        }
        starts[size] = start;
        ends[size] = end;
        roles[size++] = role;
    }

    public void edited(int offset, int removed, int added) {
        for (int i = firstEndingAfter(offset); i < size; i++) {
            starts[i] = starts[i] < offset ? starts[i] : Math.max(starts[i] - removed, offset) + added;
            ends[i] = Math.max(ends[i] - removed, offset) + added;
        }
    }

    public void paint(int from, int to, Painter painter) {
        for (int i = firstEndingAfter(from); i < size && starts[i] < to; i++) {
            if (starts[i] < ends[i]) {
                painter.paint(Math.max(from, starts[i]), Math.min(to, ends[i]), roles[i]);
            }
        }
    }

    private int firstEndingAfter(int offset) {
        int found = Arrays.binarySearch(ends, 0, size, offset);
        int index = found < 0 ? -found - 1 : found;
        while (index < size && ends[index] <= offset) {
            index++;
        }
        return index;
    }
}
