package wardsql.ui;

/**
 * A line drawing on a 16-point grid.
 *
 * @param path SVG path data, with absolute {@code M}, {@code L}, {@code C} and {@code Z} and spaces between all parts;
 *     and {@code O x y width height} for an ellipse in that box
 */
public record Icon(String path, boolean filled) {
    public static final Icon ADD = lines("M 8 3 L 8 13 M 3 8 L 13 8");
    public static final Icon REMOVE = lines("M 3 8 L 13 8");
    public static final Icon CLOSE = lines("M 4 4 L 12 12 M 12 4 L 4 12");
    public static final Icon CHECK = lines("M 3 8.5 L 6.5 12 L 13 4.5");
    public static final Icon UNDO = lines("M 6 3 L 3 6 L 6 9 M 3 6 L 9.5 6 C 14.5 6 14.5 13 9.5 13 L 6 13");
    public static final Icon UP = lines("M 4 10 L 8 6 L 12 10");
    public static final Icon DOWN = lines("M 4 6 L 8 10 L 12 6");
    public static final Icon RUN = new Icon("M 4.5 3 L 13 8 L 4.5 13 Z", true);
    public static final Icon RUN_ALL = lines("M 2.5 3.5 L 8.5 8 L 2.5 12.5 Z M 8.5 3.5 L 14 8 L 8.5 12.5");
    public static final Icon STOP = new Icon("M 4 4 L 12 4 L 12 12 L 4 12 Z", true);
    public static final Icon DOT = new Icon("O 5 5 6 6", true);
    public static final Icon REFRESH =
            lines("M 13 8.5 C 12.5 14.5 3 14.7 3 8 C 3 2.5 10 1 12.8 5.5 M 13 2.3 L 13 5.7 L 9.6 5.7");
    public static final Icon SEARCH = lines("O 2.5 2.5 8.5 8.5 M 10 10 L 13.5 13.5");
    public static final Icon DATABASE =
            lines("O 3 2 10 4 M 3 4 L 3 12 C 3 14.7 13 14.7 13 12 L 13 4 M 3 8 C 3 10.7 13 10.7 13 8");
    public static final Icon FOLDER = lines("M 2 3.5 L 6.5 3.5 L 8 5.5 L 14 5.5 L 14 12.5 L 2 12.5 Z");
    public static final Icon SCHEMA = lines("M 8 2.5 L 14 6 L 8 9.5 L 2 6 Z M 2 9.5 L 8 13 L 14 9.5");
    public static final Icon TABLE =
            lines("M 2.5 3.5 L 13.5 3.5 L 13.5 12.5 L 2.5 12.5 Z M 2.5 6.5 L 13.5 6.5 M 6.5 6.5 L 6.5 12.5");
    public static final Icon EYE = lines("M 1.5 8 C 5 2.5 11 2.5 14.5 8 C 11 13.5 5 13.5 1.5 8 Z O 6.2 6.2 3.6 3.6");
    public static final Icon COLUMN = lines("M 5.5 3.5 L 10.5 3.5 L 10.5 12.5 L 5.5 12.5 Z M 5.5 6.5 L 10.5 6.5");
    public static final Icon KEY = lines("O 2 7.5 6 6 M 7.2 8.3 L 13 2.5 M 11 4.5 L 13 6.5");
    public static final Icon LINK = lines("M 4 12 L 12 4 M 6 4 L 12 4 L 12 10");
    public static final Icon CODE = lines("M 5.5 4.5 L 2 8 L 5.5 11.5 M 10.5 4.5 L 14 8 L 10.5 11.5");
    public static final Icon FORMAT =
            lines("M 2.5 3.5 L 13.5 3.5 M 5.5 6.5 L 13.5 6.5 M 5.5 9.5 L 11 9.5 M 2.5 12.5 L 9 12.5");
    public static final Icon PLAN = lines("M 2.5 3.5 L 13.5 3.5 M 4.5 3.5 L 4.5 8 L 12 8 M 7.5 8 L 7.5 12.5 L 11 12.5");
    public static final Icon CHART = lines("M 2.5 2.5 L 2.5 13.5 L 14 13.5 M 6 11 L 6 8 M 9 11 L 9 4 M 12 11 L 12 6.5");
    public static final Icon EXPORT =
            lines("M 8 2.5 L 8 10 M 5 7 L 8 10 L 11 7 M 2.5 10.5 L 2.5 13.5 L 13.5 13.5 L 13.5 10.5");
    public static final Icon COPY =
            lines("M 5.5 5.5 L 13.5 5.5 L 13.5 13.5 L 5.5 13.5 Z M 2.5 10.5 L 2.5 2.5 L 10.5 2.5");
    public static final Icon AGENT =
            lines("M 8 2 C 8.6 6 10 7.4 14 8 C 10 8.6 8.6 10 8 14 C 7.4 10 6 8.6 2 8 C 6 7.4 7.4 6 8 2 Z");
    public static final Icon BOLT = lines("M 9 2 L 3.5 9 L 7.5 9 L 7 14 L 12.5 7 L 8.5 7 Z");
    public static final Icon PERSON = lines("O 5.5 2.5 5 5 M 3 13.5 C 3 8.5 13 8.5 13 13.5");
    public static final Icon WARNING = lines("M 8 2.5 L 14 13 L 2 13 Z M 8 6.5 L 8 9 M 8 11 L 8 11.1");

    public static Icon lines(String path) {
        return new Icon(path, false);
    }
}
