package wardsql.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A run of tokens that can be looked into past either end. */
public record Tokens(List<Token> list) {
    public int size() {
        return list.size();
    }

    /** The token at an index, or {@link Token#NOTHING}. */
    public Token at(int index) {
        return index >= 0 && index < list.size() ? list.get(index) : Token.NOTHING;
    }

    public Tokens slice(int from, int to) {
        return new Tokens(list.subList(Math.min(from, to), to));
    }

    public Tokens from(int index) {
        return slice(index, size());
    }

    /** The first token that is no opening bracket or semicolon. */
    public Token firstWord() {
        return list.stream()
                .dropWhile(token -> token.is('(') || token.is(';'))
                .findFirst()
                .orElse(Token.NOTHING);
    }

    /** The statements between semicolons, without the empty ones. */
    public List<Tokens> statements() {
        List<Tokens> statements = new ArrayList<>(1);
        int start = 0;
        for (int i = 0; i <= size(); i++) {
            if (i == size() || list.get(i).is(';')) {
                if (i > start) {
                    statements.add(slice(start, i));
                }
                start = i + 1;
            }
        }
        return statements;
    }

    /** The first index from {@code from} on that matches outside any brackets opened since; else the size. */
    public int find(int from, Predicate<Token> wanted) {
        int depth = 0;
        for (int i = from; i < size(); i++) {
            Token token = list.get(i);
            if (depth == 0 && wanted.test(token)) {
                return i;
            } else if (token.is('(') || token.is('[')) {
                depth++;
            } else if (token.is(')') || token.is(']')) {
                depth--;
            }
        }
        return size();
    }
}
