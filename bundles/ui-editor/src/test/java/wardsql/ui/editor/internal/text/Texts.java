package wardsql.ui.editor.internal.text;

import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Provide;
import wardsql.api.engine.LexicalRule;

/** Texts made of the pieces that trip lexers and formatters, in each family of dialect. */
abstract class Texts {
    static final Set<LexicalRule> POSTGRESQL = LexicalRule.POSTGRESQL;
    static final Set<LexicalRule> MYSQL = Set.of(
            LexicalRule.BACKTICK_NAMES,
            LexicalRule.LOOSE_NAMES,
            LexicalRule.MYSQL_COMMENTS,
            LexicalRule.BACKSLASH_STRINGS,
            LexicalRule.DOUBLE_QUOTED_STRINGS);
    static final Set<LexicalRule> SQLITE =
            Set.of(LexicalRule.BACKTICK_NAMES, LexicalRule.BRACKET_NAMES, LexicalRule.SQLITE_PARAMETERS);

    @Provide
    Arbitrary<Set<LexicalRule>> dialects() {
        return Arbitraries.of(List.of(POSTGRESQL, MYSQL, SQLITE, Set.of()));
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        " ",
                        " ",
                        "\n",
                        " select ",
                        " from ",
                        " where ",
                        " and ",
                        " left join ",
                        "count",
                        "a",
                        "1",
                        ".",
                        ",",
                        "(",
                        ")",
                        "[",
                        "]",
                        ";",
                        "-",
                        "*",
                        "/",
                        "<",
                        "=",
                        "'x  y'",
                        "'",
                        "\"q r\"",
                        "`b`",
                        "-- c\n",
                        "# d\n",
                        "/* e */",
                        "/*! f */",
                        "$$ g $$",
                        "$1",
                        ":p",
                        "\\",
                        "é")
                .list()
                .ofMaxSize(40)
                .map(pieces -> "select " + String.join("", pieces));
    }
}
