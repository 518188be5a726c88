package wardsql.chat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.SharedConnection;
import wardsql.api.chat.Launcher;
import wardsql.api.tool.Content;
import wardsql.api.tool.ToolContext;

/** A built-in launcher. */
record Task(String name, String title, Place place, String request) implements Launcher {
    static final List<Task> ALL = List.of(
            new Task(
                    "explain_table",
                    "Explain this table",
                    Place.TABLE,
                    "Explain the table below: what a row stands for, its important columns, its keys and indexes, how it relates to other tables, and anything surprising. Start with describe, including dependencies and statistics. Say what is a guess."),
            new Task(
                    "generate_test_data",
                    "Generate test data",
                    Place.TABLE,
                    "Write INSERT statements with about 20 rows of realistic, made-up data for the table below. Start with describe. Respect its types, constraints and generated columns, and first insert the rows that its foreign keys need. Put the script in a new tab with open_tab if you have that tool, and otherwise in your answer."),
            new Task(
                    "document_schema",
                    "Document this schema",
                    Place.SCHEMA,
                    "Document the schema below in Markdown: its purpose, each table with its important columns, the relationships, and its views and routines. Use list_objects and describe. If it is large, give an overview and detail the central tables. Say what is a guess."),
            new Task(
                    "optimize_query",
                    "Optimize this query",
                    Place.STATEMENT,
                    "Make the SQL below faster without changing its result. Get its plan with explain, and the indexes and statistics of its tables with describe. Say where the cost is, then propose a rewrite or an index, and compare the plans. Put a rewrite in the user's tab with edit_tab if you have that tool, and otherwise in your answer."),
            new Task(
                    "explain_error",
                    "Explain this error",
                    Place.ERROR,
                    "The SQL below failed. Explain the cause in plain words, and give corrected SQL. Check names with describe or search_schema, and your correction with validate_sql."),
            new Task(
                    "diagnose_load",
                    "Diagnose server load",
                    Place.CONNECTION,
                    "Diagnose the load on this server. Start with server_status, and get the plans of costly queries with explain. List the findings by weight, each with its evidence and a remedy. Say so if nothing is wrong, or if something could not be seen."));

    @Override
    public String description() {
        return title + ", without running any statement.";
    }

    @Override
    public List<Argument> arguments() {
        Argument connection = new Argument("connection", "The connection", true);
        Argument sql = new Argument("sql", "The statement", true);
        return switch (place) {
            case CONNECTION -> List.of(connection);
            case SCHEMA -> List.of(connection, new Argument("schema", "The schema", true));
            case TABLE -> List.of(connection, new Argument("table", "The table or view", true));
            case STATEMENT -> List.of(connection, sql);
            case ERROR -> List.of(connection, sql, new Argument("error", "The database's message", false));
        };
    }

    @Override
    public List<Content> messages(Map<String, String> arguments, ToolContext context) {
        if (context.connections().stream().noneMatch(shared -> shared.name().equals(arguments.get("connection")))) {
            throw new Failure(
                    ErrorCode.NOT_EXPOSED, "No connection of that name is shared with you. Call list_connections.");
        }
        return List.of(new Content.Text((request
                        + " For this request, run no statement: use the catalog, plans without analyze, and the server's status.\n\n"
                        + arguments().stream()
                                .map(argument ->
                                        Briefing.section(argument.name(), arguments.getOrDefault(argument.name(), "")))
                                .collect(Collectors.joining()))
                .strip()));
    }

    @Override
    public List<String> complete(String argument, String typed, ToolContext context) {
        return argument.equals("connection")
                ? context.connections().stream()
                        .map(SharedConnection::name)
                        .filter(each -> each.startsWith(typed))
                        .toList()
                : List.of();
    }
}
