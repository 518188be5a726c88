package wardsql.ui.editor.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Lexer;
import wardsql.ui.editor.internal.text.Placeholders;
import wardsql.ui.editor.internal.text.Span;
import wardsql.ui.editor.internal.text.Statements;

/** The statements of one run, before their parameters have values. */
public record Batch(String text, Set<LexicalRule> rules, List<Span> spans, List<Placeholders> statements) {
    /** The statements of a part of the text; or, if that is empty, the one that is there. */
    public static Batch of(String text, Span part, Set<LexicalRule> rules) {
        List<Span> spans = part.length() == 0
                ? Statements.at(Statements.in(text, rules), part.start(), text).stream()
                        .toList()
                : Statements.in(text, part, rules);
        return new Batch(
                text,
                rules,
                spans,
                spans.stream()
                        .map(span -> Placeholders.in(span.in(text), rules))
                        .toList());
    }

    /** The names of all parameters, each once. */
    public List<String> parameters() {
        return IntStream.range(0, statements.size())
                .boxed()
                .flatMap(this::names)
                .distinct()
                .toList();
    }

    /** A parameter without a name of its own belongs to its statement alone. */
    private Stream<String> names(int index) {
        return statements.get(index).names().stream()
                .map(name -> statements.size() > 1 && name.matches("[?$]\\d+")
                        ? name + " of statement " + (index + 1)
                        : name);
    }

    /** Takes a value for each of the {@link #parameters}, in their order. */
    public List<Step> steps(List<@Nullable Object> values) {
        List<String> parameters = parameters();
        List<Step> steps = new ArrayList<>();
        int line = 1;
        int counted = 0;
        for (int i = 0; i < spans.size(); i++) {
            for (; counted < spans.get(i).start(); counted++) {
                line += text.charAt(counted) == '\n' ? 1 : 0;
            }
            List<@Nullable Object> own = new ArrayList<>();
            names(i).forEach(name -> own.add(values.get(parameters.indexOf(name))));
            String sql = statements.get(i).sql();
            steps.add(new Step(sql, own, spans.get(i), line, Statements.isPlainQuery(Lexer.lexWhole(sql, rules))));
        }
        return steps;
    }
}
