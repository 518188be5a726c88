package wardsql.engine.duckdb;

import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import wardsql.api.catalog.ObjectName;
import wardsql.api.engine.Effect;
import wardsql.api.engine.LexicalRule;
import wardsql.jdbc.QueryGuard;
import wardsql.jdbc.Source;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** Follows views and macros, and allows a table function only if it stays within the database and the allowed folders. */
final class DuckdbGuard extends QueryGuard {
    static final Set<LexicalRule> RULES = Set.of(
            LexicalRule.NESTED_COMMENTS,
            LexicalRule.DOLLAR_QUOTES,
            LexicalRule.ESCAPE_STRINGS,
            LexicalRule.UNICODE_ESCAPES,
            LexicalRule.CONTINUED_STRINGS,
            LexicalRule.PLAIN_SPACES);

    private static final Set<String> BEFORE_TABLES =
            words("from join table pivot unpivot pivot_wider pivot_longer summarize");
    private static final Set<String> QUERY_WORDS =
            words("select with values from table pivot unpivot pivot_wider pivot_longer summarize describe desc show");
    private static final Set<String> READING_PRAGMAS = words(
            "table_info show show_tables show_tables_expanded show_databases database_list database_size storage_info version platform functions collations");
    private static final Set<String> VOLATILE_READS = words(
            "random uuid uuidv4 uuidv7 gen_random_uuid error stats currval sleep_ms current_query current_query_id current_connection_id current_transaction_id");
    private static final Pattern READING_TABLE_FUNCTIONS = Pattern.compile(
            "range|generate_series|unnest|repeat(_row)?|summary|json_(each|tree)|pg_timezone_names|icu_calendar_names|test_all_types|pragma_\\w+|duckdb_(?!secrets|extension)\\w+");
    private static final Pattern FILE_READERS =
            Pattern.compile("read_(csv|json|ndjson|parquet|text|blob)\\w*|parquet_\\w+|sniff_csv|glob");
    private static final Pattern FILE_NAME =
            Pattern.compile("(?is).*\\.(csv|tsv|parquet|json|jsonl|ndjson|db|duckdb)(\\.(gz|zst))?");
    private static final Map<String, Effect.Kind> EFFECTS = Map.of(
            "nextval",
            Effect.Kind.SEQUENCE,
            "setval",
            Effect.Kind.SEQUENCE,
            "setseed",
            Effect.Kind.SESSION,
            "query",
            Effect.Kind.DYNAMIC_SQL,
            "query_table",
            Effect.Kind.DYNAMIC_SQL,
            "json_execute_serialized_sql",
            Effect.Kind.DYNAMIC_SQL,
            "duckdb_secrets",
            Effect.Kind.CREDENTIALS);

    private final Definitions definitions;
    private final AllowedFolders folders;

    DuckdbGuard(Definitions definitions, AllowedFolders folders) {
        super(RULES);
        this.definitions = definitions;
        this.folders = folders;
    }

    @Override
    protected boolean statement(Source whole) throws SQLException {
        int start = 0;
        if (whole.at(0).is("EXPLAIN")) {
            boolean options = whole.at(1).is('(') && !whole.from(1).firstWord().isAny(QUERY_WORDS);
            start = options
                    ? whole.tokens().find(2, token -> token.is(')')) + 1
                    : whole.at(1).is("ANALYZE") || whole.at(1).is("ANALYSE") ? 2 : 1;
        }
        Source source = whole.from(start);
        if (!folders.folders().isEmpty()) {
            revealsWhenParsed("A connection that reads files");
        }
        if (source.at(0).is("PRAGMA")
                && source.at(1).isAny(READING_PRAGMAS)
                && !source.at(2).is('=')) {
            scan(source.from(2));
            return true;
        }
        return query(source, QUERY_WORDS);
    }

    @Override
    protected Optional<Effect> effectAt(Tokens tokens, int at) {
        Token token = tokens.at(at);
        Token next = tokens.at(at + 1);
        if (token.isWord("PIVOT", "PIVOT_WIDER")) {
            revealsWhenParsed("PIVOT");
        }
        boolean mayStart = tokens.at(at - 1).is(')') || tokens.at(at - 1).is('(');
        // These verbs are not reserved. UNPIVOT has an INTO of its own, and UPDATE shows by its SET.
        boolean writes = (token.is("INTO")
                        && !(next.is("NAME")
                                && tokens.at(at + 2).isName()
                                && !tokens.at(at - 1).is("INSERT")))
                || (mayStart
                        && ((token.is("DELETE") && next.is("FROM"))
                                || (token.is("TRUNCATE") && next.isName())
                                || (token.is("COPY") && (next.isName() || next.is('(')) && !next.is("FROM"))))
                || (mayStart && token.is("UPDATE") && tokens.find(at, word -> word.is("SET")) < tokens.size());
        if (writes) {
            return Optional.of(new Effect(Effect.Kind.WRITE, token.value()));
        }
        // A path where a table stands reads that file.
        boolean afterTableWord =
                tokens.at(at - 1).isAny(BEFORE_TABLES) && !tokens.at(at - 2).is("DISTINCT");
        String text = token.type() == Token.Type.STRING ? plain(token).orElse("") : token.isName() ? token.value() : "";
        return afterTableWord
                        && FILE_NAME.matcher(text).matches()
                        && !folders.allow(text)
                        && definitions.relations(text).isEmpty()
                ? Optional.of(new Effect(Effect.Kind.OUTSIDE, "The file " + text))
                : Optional.empty();
    }

    private static Optional<String> plain(Token string) {
        String written = string.value();
        return written.startsWith("'")
                ? Optional.of(written.substring(1, written.length() - 1).replace("''", "'"))
                : Optional.empty();
    }

    @Override
    protected boolean startsTables(Token word) {
        return word.isAny(BEFORE_TABLES);
    }

    @Override
    protected void call(ObjectName name, Source source, int at) throws SQLException {
        List<Definitions.Entry> entries = source.declaresColumns(at) ? List.of() : definitions.functions(name.name());
        for (Definitions.Entry entry : entries) {
            String function = entry.name().name();
            if (entry.kind().startsWith("table") && !isAmongTables()) {
                continue;
            }
            if (entry.kind().endsWith("macro")) {
                if (isFirstTime(entry.text(), entry.name())) {
                    follow(source, "macro " + function + "()", entry.text(), "");
                }
            } else if (entry.kind().equals("table")
                    && FILE_READERS.matcher(function).matches()) {
                readsFiles(function, source, at);
            } else if ((entry.kind().equals("table")
                            && !READING_TABLE_FUNCTIONS.matcher(function).matches())
                    || (entry.kind().equals("volatile") && !VOLATILE_READS.contains(function.toUpperCase(Locale.ROOT)))
                    || function.equals("json_serialize_plan")) {
                found(EFFECTS.getOrDefault(function, Effect.Kind.UNKNOWN), function + "()", source);
            }
        }
    }

    /** A path that is computed is left to DuckDB, which is confined to the same folders. */
    private void readsFiles(String function, Source source, int at) {
        boolean allowed = !folders.folders().isEmpty();
        int path = source.at(at + 2).is('[') ? at + 3 : at + 2;
        for (;
                source.at(path).type() == Token.Type.STRING
                        && source.at(path + 1).type() == Token.Type.PUNCTUATION;
                path += 2) {
            allowed &= plain(source.at(path)).map(folders::allow).orElse(true);
            if (!source.at(at + 2).is('[') || !source.at(path + 1).is(',')) {
                break;
            }
        }
        if (!allowed) {
            found(Effect.Kind.OUTSIDE, function + "()", source);
        }
    }

    @Override
    protected void tables(Set<ObjectName> names, Source source) throws SQLException {
        for (ObjectName name : names) {
            for (Definitions.Entry entry : definitions.relations(name.name())) {
                reaches(entry.name());
                revealsWhenPlanned(
                        "The table " + label(entry.name()) + ", whose least and greatest values DuckDB plans with,");
                if (entry.kind().equals("view") && isFirstTime("view", entry.name())) {
                    follow(source, "view " + label(entry.name()), entry.text(), "");
                }
            }
        }
    }
}
