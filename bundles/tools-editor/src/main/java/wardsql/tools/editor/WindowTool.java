package wardsql.tools.editor;

import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.tool.Tool;

/** What the editor tools have in common: each is there from level schema, and decides the rest by the tab. */
abstract class WindowTool<A extends Record> implements Tool<A> {
    /** It changes what the window shows, and no database. */
    static final Hints EDITS = new Hints(false, false, false, false);

    final Desk desk;
    private final String name;
    private final Class<A> arguments;
    private final Hints hints;
    private final String description;

    WindowTool(Desk desk, String name, Class<A> arguments, Hints hints, String description) {
        this.desk = desk;
        this.name = name;
        this.arguments = arguments;
        this.hints = hints;
        this.description = description;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public Class<A> arguments() {
        return arguments;
    }

    @Override
    public Hints hints() {
        return hints;
    }

    @Override
    public Level level() {
        return Level.SCHEMA;
    }

    static Failure invalid(String message) {
        return new Failure(ErrorCode.INVALID_ARGUMENT, message);
    }
}
