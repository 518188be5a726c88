package wardsql.engine.sqlite;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wardsql.api.catalog.ObjectName;
import wardsql.api.engine.Effect;
import wardsql.api.engine.LexicalRule;
import wardsql.api.rows.JsonBuffer;
import wardsql.jdbc.QueryGuard;
import wardsql.jdbc.Rows;
import wardsql.jdbc.Source;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** SQLite has no stored code but views, and this build no function that reaches a file but {@code load_extension}. */
final class SqliteGuard extends QueryGuard {
    static final Set<LexicalRule> RULES = Set.of(
            LexicalRule.BACKTICK_NAMES,
            LexicalRule.BRACKET_NAMES,
            LexicalRule.LINE_FEED_COMMENTS,
            LexicalRule.SQLITE_PARAMETERS,
            LexicalRule.PLAIN_SPACES);

    private static final Set<String> QUERY_WORDS = Set.of("SELECT", "VALUES", "WITH");
    private static final Map<String, Effect.Kind> FUNCTIONS = Map.of(
            "LOAD_EXTENSION",
            Effect.Kind.OUTSIDE,
            "FTS3_TOKENIZER",
            Effect.Kind.SESSION,
            "OPTIMIZE",
            Effect.Kind.WRITE);
    private static final Set<String> READ_WITH_ARGUMENT = words("""
            table_info table_xinfo table_list index_list index_info index_xinfo foreign_key_list foreign_key_check
            integrity_check quick_check""");
    /** With an argument, most of these set what they otherwise report. */
    private static final Set<String> READ_WITHOUT_ARGUMENT = words("""
            application_id auto_vacuum automatic_index busy_timeout cache_size collation_list compile_options data_version
            database_list encoding foreign_keys freelist_count function_list journal_mode journal_size_limit locking_mode
            mmap_size module_list page_count page_size pragma_list query_only recursive_triggers schema_version
            secure_delete synchronous temp_store user_version wal_autocheckpoint""");
    /** A pragma that gives rows is also a table. As one it takes no value to set, but these act without one. */
    private static final Set<String> ACTING_PRAGMAS = words("optimize wal_checkpoint incremental_vacuum shrink_memory");

    private static final String PRAGMA_TABLE = "PRAGMA_";
    private static final String TABLES =
            "SELECT name, type, sql FROM sqlite_schema WHERE type IN ('table', 'view') AND name COLLATE NOCASE IN (SELECT value FROM json_each(?))";

    private final Connection connection;

    SqliteGuard(Connection connection) {
        super(RULES);
        this.connection = connection;
    }

    @Override
    protected boolean statement(Source whole) throws SQLException {
        Source source = whole.in(SqliteCatalog.MAIN)
                .from(!whole.at(0).is("EXPLAIN") ? 0 : whole.at(1).is("QUERY") ? 3 : 1);
        if (!source.at(0).is("PRAGMA")) {
            return query(source, QUERY_WORDS);
        }
        int at = source.at(2).is('.') ? 3 : 1;
        String pragma = capitals(name(source, at).orElse(""));
        if (!READ_WITH_ARGUMENT.contains(pragma)
                && !(READ_WITHOUT_ARGUMENT.contains(pragma)
                        && at + 1 == source.tokens().size())) {
            found(Effect.Kind.WRITE, "PRAGMA " + pragma.toLowerCase(Locale.ROOT), source);
        }
        return true;
    }

    @Override
    protected Optional<Effect> effectAt(Tokens tokens, int at) {
        return standardEffectAt(tokens, at).filter(effect -> effect.kind() == Effect.Kind.WRITE);
    }

    /** {@code x IN t} reads the table {@code t}. */
    @Override
    protected boolean startsTables(Token word) {
        return super.startsTables(word) || word.is("IN");
    }

    /** Where a name is expected, SQLite also takes a string. */
    @Override
    protected Optional<String> name(Source source, int at) {
        Token token = source.at(at);
        if (token.type() == Token.Type.STRING) {
            return Optional.of(
                    token.value().substring(1, token.value().length() - 1).replace("''", "'"));
        }
        return token.isName() ? Optional.of(token.spelling(source.text())) : Optional.empty();
    }

    @Override
    protected void call(ObjectName name, Source source, int at) {
        Effect.Kind kind = FUNCTIONS.get(capitals(name.name()));
        if (kind != null) {
            found(kind, name.name() + "()", source);
        }
    }

    @Override
    protected void tables(Set<ObjectName> names, Source source) throws SQLException {
        List<String> wanted = names.stream().map(ObjectName::name).toList();
        for (String name : wanted) {
            String pragma =
                    capitals(name).startsWith(PRAGMA_TABLE) ? capitals(name).substring(PRAGMA_TABLE.length()) : "";
            if (ACTING_PRAGMAS.contains(pragma)) {
                found(Effect.Kind.WRITE, name, source);
            }
        }
        for (List<String> table :
                Rows.of(connection, TABLES, new JsonBuffer(64).strings(wanted).toString())) {
            ObjectName name = new ObjectName(SqliteCatalog.MAIN, table.get(0));
            reaches(name);
            if (table.get(1).equals("view")) {
                follow(source, "view " + name.name(), table.get(2), SqliteCatalog.MAIN);
            }
        }
    }

    private static String capitals(String name) {
        return name.toUpperCase(Locale.ROOT);
    }
}
