package wardsql.jdbc;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import wardsql.api.catalog.Definition;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/**
 * The guard for a database whose dialect is not known. It takes only text that every dialect reads alike, standard
 * functions, and views whose definition is in the information schema and passes the same test.
 */
public final class StandardGuard extends QueryGuard {
    /** Those of this guard's lexer. */
    public static final Set<LexicalRule> RULES = Set.of(LexicalRule.PLAIN_SPACES, LexicalRule.UNICODE_ESCAPES);

    private static final Set<String> QUERY_WORDS = Set.of("SELECT", "WITH", "VALUES");
    private static final Set<String> BEFORE_BRACKETS = words("""
            select distinct all from join on using where having by and or not in exists any some values as case when then else
            between like is union intersect except over partition filter group within rollup cube sets row lateral limit offset
            cast coalesce nullif greatest least extract position substring overlay trim ltrim rtrim lpad rpad upper lower
            char_length character_length octet_length length concat replace left right abs mod ceil ceiling floor round sign
            sqrt power exp ln log log10 sin cos tan asin acos atan count sum avg min max every stddev_pop stddev_samp var_pop
            var_samp covar_pop covar_samp corr listagg percentile_cont percentile_disc row_number rank dense_rank percent_rank
            cume_dist ntile lag lead first_value last_value nth_value grouping current_time current_timestamp localtime
            localtimestamp char character varchar varying decimal numeric float time timestamp""");
    /** In some dialects a second statement needs no semicolon, and these words are hints or move a sequence. */
    private static final Set<String> OTHER_STATEMENTS = words("""
            merge upsert create alter drop truncate grant revoke deny call exec execute set declare begin commit rollback save
            shutdown kill waitfor backup restore dbcc checkpoint reconfigure use setuser revert enable disable writetext updatetext
            lock updlock xlock holdlock tablock tablockx serializable repeatableread rr rs procedure nextval""");

    /** Dialects disagree on whether the quote then closes. */
    private static final Pattern BACKSLASH_AT_QUOTE = Pattern.compile("\\\\(['\"]|$)");

    private static final Pattern PLAIN_GAP =
            Pattern.compile("(?:\\s++|--(?: [^\\r\\n]*+)?+(?:\\r?\\n|$)|/\\*\\s(?:[^*/]++|\\*(?!/)|/(?!\\*))*+\\*/)*+");

    private final Connection connection;

    public StandardGuard(Connection connection) {
        super(RULES);
        this.connection = connection;
    }

    @Override
    protected boolean statement(Source source) throws SQLException {
        int end = 0;
        for (Token token : source.tokens().list()) {
            checkGap(source, end, token.start());
            end = token.end();
        }
        checkGap(source, end, source.text().length());
        return query(source.in(Objects.requireNonNullElse(connection.getSchema(), "")), QUERY_WORDS);
    }

    /** Another dialect could hide anything in what looks like one write. */
    @Override
    public Analysis analyseWrite(String sql) {
        return Analysis.change(
                List.of(new Effect(Effect.Kind.UNKNOWN, "A write in a dialect that wardsql does not know")), Set.of());
    }

    private void checkGap(Source source, int from, int to) {
        if (!PLAIN_GAP
                .matcher(source.text().substring(from, to).replace(';', ' '))
                .matches()) {
            found(Effect.Kind.UNREADABLE, "A comment that is nested or starts without a space", source);
        }
    }

    @Override
    protected Optional<Effect> effectAt(Tokens tokens, int at) {
        Token token = tokens.at(at);
        Token before = tokens.at(at - 1);
        boolean touches = before.end() == token.start();
        boolean plain =
                switch (token.type()) {
                    case STRING, QUOTED_NAME ->
                        !BACKSLASH_AT_QUOTE.matcher(token.value()).find()
                                && !(touches && before.type() == Token.Type.WORD && !before.is("N") && !before.is("X"));
                    case OPERATOR, PUNCTUATION ->
                        "+-*/%<>=!|(),.?;".contains(token.value()) && !(touches && before.is('/') && token.is('/'));
                    default -> !(touches && before.type() == Token.Type.NUMBER);
                };
        if (!plain) {
            return Optional.of(new Effect(
                    Effect.Kind.UNREADABLE,
                    (token.value().length() == 1 ? token.value() : "A prefix, or a backslash before a quote,")
                            + " at position " + (token.start() + 1) + ", which databases read differently,"));
        } else if (token.isAny(OTHER_STATEMENTS)
                || (token.type() == Token.Type.QUOTED_NAME && token.value().equalsIgnoreCase("nextval"))) {
            return Optional.of(new Effect(Effect.Kind.UNKNOWN, token.value()));
        }
        return standardEffectAt(tokens, at);
    }

    @Override
    protected void call(ObjectName name, Source source, int at) {
        if ((!source.at(at).isAny(BEFORE_BRACKETS) || source.at(at - 1).is('.')) && !source.declaresColumns(at)) {
            found(Effect.Kind.UNKNOWN, name.name() + "(), which is not a standard function,", source);
        }
    }

    /** Letter case and search paths differ by dialect, so a name stands for every object that it could mean. */
    @Override
    protected void tables(Set<ObjectName> names, Source source) throws SQLException {
        Set<String> wanted = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        names.forEach(name -> wanted.add(name.name()));
        MetadataCatalog catalog = new MetadataCatalog(connection);
        for (List<String> row : catalog.tables(null, null)) {
            ObjectName table = new ObjectName(row.get(0), row.get(1));
            boolean system = table.schema().equalsIgnoreCase("information_schema");
            if (!wanted.contains(table.name()) || system || !isFirstTime("object", table)) {
                continue;
            }
            reaches(table);
            // An unknown database may run a subquery as it prepares.
            if (source.tokens().list().stream()
                            .filter(token -> token.is("SELECT"))
                            .count()
                    > 1) {
                revealsWhenParsed("A subquery");
            }
            if (row.get(2).equals("view")) {
                follow(
                        source,
                        "view " + label(table),
                        catalog.definitions(Scope.of(table)).stream()
                                .map(Definition::text)
                                .findFirst()
                                .orElse(""),
                        table.schema());
            } else if (!row.get(2).equals("table")) {
                found(Effect.Kind.UNKNOWN, "The " + row.get(2) + " " + label(table), source);
            }
        }
    }
}
