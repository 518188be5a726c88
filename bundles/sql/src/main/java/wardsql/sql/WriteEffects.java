package wardsql.sql;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import wardsql.api.engine.Effect;

/** What a statement does by its own words, in any dialect. Whatever is not known here has an unknown effect. */
public final class WriteEffects {
    private static final Set<String> MAY_ONLY_READ =
            words("SELECT WITH VALUES TABLE FROM PIVOT UNPIVOT SUMMARIZE SHOW DESCRIBE DESC EXPLAIN PRAGMA");
    private static final Set<String> ON_ROWS = words("INSERT UPDATE DELETE REPLACE MERGE");
    private static final Set<String> UPKEEP = words("VACUUM ANALYZE ANALYSE REINDEX CLUSTER REFRESH OPTIMIZE REPAIR");
    private static final Set<String> ON_SERVER = words(
            "GRANT REVOKE REASSIGN KILL FLUSH SHUTDOWN RESTART CHECKPOINT PURGE CHANGE STOP UNINSTALL CLONE RESTORE DETACH");
    private static final Set<String> SERVER_SETTINGS =
            words("GLOBAL PERSIST PERSIST_ONLY PASSWORD ROLE AUTHORIZATION MASTER SLAVE REPLICA LOGS");
    private static final Set<String> PLAIN_OBJECTS =
            words("TABLE TABLES VIEW INDEX SEQUENCE TYPE DOMAIN SCHEMA STATISTICS SYNONYM");
    private static final Set<String> SERVER_OBJECTS = words(
            "ROLE USER GROUP DATABASE SYSTEM INSTANCE TABLESPACE SERVER FOREIGN EXTENSION SUBSCRIPTION PUBLICATION LANGUAGE SECRET PRIVILEGES OWNED DEFINER POLICY");
    private static final Set<String> MODIFIERS = words(
            "OR REPLACE GLOBAL LOCAL TEMP TEMPORARY UNLOGGED UNIQUE FULLTEXT SPATIAL MATERIALIZED RECURSIVE IGNORE ONLINE DEFAULT");
    private static final Set<String> BEFORE_OTHER_UPDATE = words("FOR KEY DO ON THEN");
    private static final Set<String> AFTER_WHERE = words("RETURNING ORDER LIMIT");
    private static final Set<String> CONSTANT_WORDS = words("TRUE FALSE NULL NOT AND OR IS IN LIKE BETWEEN");

    private final Tokens tokens;
    private final Set<Effect> effects = new LinkedHashSet<>();

    private WriteEffects(Tokens tokens) {
        this.tokens = tokens;
    }

    /** Gives none only for a statement that may be a read, which is then the guard's to judge. */
    public static List<Effect> of(Tokens statement) {
        WriteEffects scan = new WriteEffects(statement);
        scan.statement();
        if (statement.list().stream().anyMatch(token -> token.is(';'))) {
            scan.add(Effect.Kind.UNKNOWN, "A body of statements");
        }
        return List.copyOf(scan.effects);
    }

    /** Whether it is explained without ANALYZE, and so does not run. */
    public static boolean isOnlyPlanned(Tokens statement) {
        return statement.at(0).isWord("EXPLAIN", "DESCRIBE", "DESC")
                && statement.list().stream()
                        .noneMatch(token -> token.isWord("ANALYZE", "ANALYSE")
                                || (token.type() == Token.Type.QUOTED_NAME
                                        && token.value().matches("analy[sz]e")));
    }

    private void statement() {
        String verb = word(tokens.firstWord());
        boolean analysesWrite = verb.startsWith("ANALY") && (ON_ROWS.contains(word(1)) || word(1).equals("FORMAT"));
        if (MAY_ONLY_READ.contains(verb) || ON_ROWS.contains(verb) || analysesWrite) {
            if (!verb.equals("SHOW") && !isOnlyPlanned(tokens)) {
                onRows(verb);
            }
        } else if (verb.matches("CREATE|ALTER|DROP|RENAME")) {
            definition(verb);
        } else if (verb.equals("TRUNCATE")) {
            add(Effect.Kind.TRUNCATE, verb);
        } else if (verb.equals("COMMENT")) {
            add(Effect.Kind.DEFINITION, verb);
        } else if (UPKEEP.contains(verb)) {
            add(has("INTO") ? Effect.Kind.OUTSIDE : Effect.Kind.WRITE, has("INTO") ? verb + " INTO" : verb);
        } else if (ON_SERVER.contains(verb) || (verb.matches("(RE)?SET|START") && namesServerSetting())) {
            add(Effect.Kind.SERVER, ON_SERVER.contains(verb) ? verb : (verb + " " + word(1)).strip());
        } else if (verb.equals("USE")) {
            add(Effect.Kind.OTHER_DATABASE, "What follows USE");
        } else if ((verb.equals("SET") && word(1).equals("STATEMENT"))
                || (verb.equals("BEGIN") && word(1).equals("NOT"))) {
            add(Effect.Kind.UNKNOWN, verb + " " + word(1));
        } else {
            Effect effect = SingleStatement.effectOf(tokens);
            add(effect.kind() == Effect.Kind.NOT_A_QUERY ? Effect.Kind.UNKNOWN : effect.kind(), effect.construct());
        }
    }

    private boolean namesServerSetting() {
        return tokens.list().stream().anyMatch(token -> SERVER_SETTINGS.contains(word(token)));
    }

    /** A write may also stand in a CTE, or after EXPLAIN ANALYZE. */
    private void onRows(String verb) {
        if (ON_ROWS.contains(verb)) {
            add(Effect.Kind.WRITE, verb);
        }
        for (int i = 0; i < tokens.size(); i++) {
            String word = tokens.at(i - 1).is('.') ? "" : word(i);
            boolean deletes = word.equals("DELETE")
                    && (i == 0 || word(i + 1).equals("FROM") || tokens.at(i - 1).is(')'));
            boolean updates = word.equals("UPDATE")
                    && !BEFORE_OTHER_UPDATE.contains(word(i - 1))
                    && word(clause(i, Set.of("SET"))).equals("SET");
            if (deletes || updates) {
                add(Effect.Kind.WRITE, word);
                if (!isNarrowed(i)) {
                    add(Effect.Kind.NO_WHERE, word);
                }
            } else if (word.equals("INTO")) {
                into(i, verb);
            } else if (word.equals("SOURCE")
                    && word(i - 1).equals("BY")
                    && word(i - 2).equals("MATCHED")) {
                add(Effect.Kind.NO_WHERE, "NOT MATCHED BY SOURCE");
            } else if (verb.equals("EXPLAIN") && word.matches("CREATE|EXECUTE|REFRESH|DECLARE")) {
                add(Effect.Kind.UNKNOWN, "EXPLAIN ANALYZE " + word);
            }
        }
    }

    private void into(int at, String verb) {
        if (word(at + 1).matches("OUTFILE|DUMPFILE")) {
            add(Effect.Kind.OUTSIDE, "INTO " + word(at + 1));
        } else if (tokens.at(at + 1).is('@')) {
            add(Effect.Kind.SESSION, "INTO a variable");
        } else if (ON_ROWS.contains(word(at - 1)) || word(at - 2).equals("OR")) {
            add(Effect.Kind.WRITE, ON_ROWS.contains(verb) ? verb : word(at - 1));
        } else if (!ON_ROWS.contains(verb) && !word(at + 1).equals("NAME")) {
            add(Effect.Kind.DEFINITION, "SELECT INTO");
        }
    }

    /** A WHERE narrows unless one of its alternatives names no column, as in {@code 1 = 1}, or is {@code id = id}. */
    private boolean isNarrowed(int verb) {
        int where = clause(verb, Set.of("WHERE"));
        return word(where).equals("WHERE") && narrows(tokens.slice(where + 1, clause(where, AFTER_WHERE)));
    }

    private static boolean narrows(Tokens condition) {
        for (int from = 0, to; from < condition.size(); from = to + 1) {
            to = condition.find(from, token -> token.isWord("OR"));
            Tokens term = condition.slice(from, to);
            boolean bracketed = term.at(0).is('(') && term.find(1, token -> token.is(')')) == term.size() - 1;
            boolean comparesItself = term.size() == 3
                    && term.at(1).is('=')
                    && term.at(0).value().equals(term.at(2).value());
            if (bracketed
                    ? !narrows(term.slice(1, term.size() - 1))
                    : comparesItself
                            || term.list().stream()
                                    .noneMatch(token -> token.isName() && !CONSTANT_WORDS.contains(word(token)))) {
                return false;
            }
        }
        return true;
    }

    /** Where one of the words next stands at this level of brackets, or else where the level ends. */
    private int clause(int from, Set<String> words) {
        return tokens.find(from, token -> token.is(')') || words.contains(word(token)));
    }

    private void definition(String verb) {
        int at = 1;
        while (MODIFIERS.contains(word(at))) {
            at++;
        }
        String object = word(at);
        String construct = (verb + " " + object).strip();
        if (verb.equals("DROP") || (object.equals("TABLE") && word(2).equals("REPLACE"))) {
            add(Effect.Kind.DROP, verb.equals("DROP") ? construct : "CREATE OR REPLACE TABLE");
        } else {
            add(Effect.Kind.DEFINITION, construct);
        }
        if (SERVER_OBJECTS.contains(object)) {
            add(Effect.Kind.SERVER, construct);
        } else if (!verb.equals("DROP") && !PLAIN_OBJECTS.contains(object)) {
            // Such as a function or a trigger: a later statement would run its code unseen.
            add(Effect.Kind.UNKNOWN, construct);
        }
        for (int i = at + 1; i < tokens.size() && PLAIN_OBJECTS.contains(object); i++) {
            partOfDefinition(verb, i);
        }
    }

    private void partOfDefinition(String verb, int at) {
        String word = tokens.at(at - 1).is('.') ? "" : word(at);
        String pair = word + " " + word(at + 1);
        if (pair.matches(
                "OWNER TO|LEVEL SECURITY|AUTHORIZATION .*|(DATA|INDEX) DIRECTORY|(DISCARD|IMPORT) TABLESPACE")) {
            add(Effect.Kind.SERVER, pair.strip());
        } else if (word.matches("CREATE|GRANT|EXECUTE")) {
            add(Effect.Kind.UNKNOWN, word + " within " + verb);
        } else if (verb.equals("ALTER")
                && word.equals("DROP")
                && !pair.matches("DROP (DEFAULT|NOT|IDENTITY|EXPRESSION)")) {
            add(Effect.Kind.DROP, "ALTER … DROP");
        } else if (verb.equals("ALTER") && word.equals("TRUNCATE")) {
            add(Effect.Kind.TRUNCATE, "ALTER … TRUNCATE");
        }
    }

    private boolean has(String word) {
        return tokens.list().stream().anyMatch(token -> token.isWord(word));
    }

    private void add(Effect.Kind kind, String construct) {
        effects.add(new Effect(kind, construct));
    }

    private String word(int at) {
        return word(tokens.at(at));
    }

    private static String word(Token token) {
        return token.type() == Token.Type.WORD ? token.value().toUpperCase(Locale.ROOT) : "";
    }

    private static Set<String> words(String text) {
        return Set.of(text.split(" ", -1));
    }
}
