package wardsql.api.owner;

/** Where the window's looks are kept in {@link Notes}. An open window follows a change. */
public final class Appearance {
    /** The notes that hold all of the window's preferences. */
    public static final String FILE = "workbench";
    /** {@code system}, {@code light} or {@code dark}. */
    public static final String THEME = "workbench.theme";
    /** The family for SQL and results. */
    public static final String FONT = "workbench.font";

    public static final String FONT_SIZE = "workbench.fontSize";

    private Appearance() {}
}
