package wardsql.sql;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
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
        } else if (verb.equals("SET") && word(1).equals("CONSTRAINTS")) {
            // It lasts for the transaction, and changes only when they are checked.
            add(Effect.Kind.WRITE, "SET CONSTRAINTS");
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
            } else if (word.equals("MERGE")
                    && word(i + 1).equals("INTO")
                    && changesEveryMatch()
                    && !isMatchNarrowed(i)) {
                add(Effect.Kind.NO_WHERE, word);
            } else if (verb.equals("EXPLAIN") && word.matches("CREATE|EXECUTE|REFRESH|DECLARE")) {
                add(Effect.Kind.UNKNOWN, "EXPLAIN ANALYZE " + word);
            }
        }
    }

    private boolean changesEveryMatch() {
        return IntStream.range(0, tokens.size())
                .anyMatch(at -> word(at).equals("WHEN")
                        && word(at + 1).equals("MATCHED")
                        && word(at + 2).equals("THEN"));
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

    private boolean isNarrowed(int verb) {
        int where = clause(verb, Set.of("WHERE"));
        return word(where).equals("WHERE") && Conditions.narrows(tokens.slice(where + 1, clause(where, AFTER_WHERE)));
    }

    private boolean isMatchNarrowed(int merge) {
        int on = clause(merge, Set.of("ON"));
        return Conditions.narrows(tokens.slice(on + 1, clause(on, Set.of("WHEN"))));
    }

    /** Where one of the words next stands at this level of brackets, or else where the level ends. */
    private int clause(int from, Set<String> words) {
        return tokens.find(from, token -> token.is(')') || words.contains(word(token)));
    }

    private void definition(String verb) {
        int at = 1;
        while (modifierLength(at) > 0) {
            at += modifierLength(at);
        }
        String object = word(at);
        String construct = (verb + " " + object).strip();
        if (verb.equals("DROP") || (object.matches("TABLE|SEQUENCE") && word(2).equals("REPLACE"))) {
            add(Effect.Kind.DROP, verb.equals("DROP") ? construct : "CREATE OR REPLACE " + object);
        } else {
            add(Effect.Kind.DEFINITION, construct);
        }
        if (SERVER_OBJECTS.contains(object)) {
            add(Effect.Kind.SERVER, construct);
        } else if (!verb.equals("DROP") && !PLAIN_OBJECTS.contains(object)) {
            // Such as a function or a trigger: a later statement would run its code unseen.
            add(Effect.Kind.UNKNOWN, construct);
        }
        if (tokens.slice(0, Math.min(at, tokens.size())).list().stream().anyMatch(token -> token.isWord("IGNORE"))) {
            add(Effect.Kind.UNKNOWN, "ALTER IGNORE, which deletes the rows that do not fit,");
        }
        for (int i = at + 1; i < tokens.size() && PLAIN_OBJECTS.contains(object); i++) {
            partOfDefinition(verb, object, i);
        }
    }

    /** Those of three tokens are such as {@code ALGORITHM = MERGE} and {@code SQL SECURITY INVOKER}. */
    private int modifierLength(int at) {
        return MODIFIERS.contains(word(at)) ? 1 : word(at).matches("ALGORITHM|SQL") ? 3 : 0;
    }

    private void partOfDefinition(String verb, String object, int at) {
        String word = tokens.at(at - 1).is('.') || word(at - 1).equals("COLUMN") ? "" : word(at);
        String pair = word + " " + word(at + 1);
        if (pair.matches("OWNER TO|LEVEL SECURITY|(DATA|INDEX) DIRECTORY|(DISCARD|IMPORT) TABLESPACE")
                || (word.equals("AUTHORIZATION") && object.equals("SCHEMA"))) {
            add(Effect.Kind.SERVER, pair.strip());
        } else if (word.matches("CREATE|GRANT")
                || (word.equals("EXECUTE") && word(at - 1).equals("AS"))) {
            add(Effect.Kind.UNKNOWN, word + " within " + verb);
        } else if (verb.equals("ALTER")
                && word.equals("DROP")
                && !pair.matches("DROP (DEFAULT|NOT|IDENTITY|EXPRESSION)")) {
            add(Effect.Kind.DROP, "ALTER … DROP");
        } else if (verb.equals("ALTER") && word.equals("TRUNCATE")) {
            add(Effect.Kind.TRUNCATE, "ALTER … TRUNCATE");
        } else if (verb.equals("ALTER")
                && word.equals("USING")
                && !Conditions.namesColumn(tokens.slice(at + 1, tokens.find(at, token -> token.is(','))))) {
            add(Effect.Kind.NO_WHERE, "USING a constant, which overwrites the column,");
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
