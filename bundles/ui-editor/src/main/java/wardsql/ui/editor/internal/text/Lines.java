package wardsql.ui.editor.internal.text;

import java.util.regex.Pattern;

/** Edits of whole lines. */
public final class Lines {
    private static final Pattern START = Pattern.compile("(?m)^(?=.*\\S)");

    private Lines() {}

    /** Takes the comment off the lines if all have one, and else puts one on each. */
    public static String toggleComment(String lines) {
        return lines.lines()
                        .allMatch(line -> line.isBlank() || line.stripLeading().startsWith("--"))
                ? lines.replaceAll("(?m)^([ \\t]*)-- ?", "$1")
                : START.matcher(lines).replaceAll("-- ");
    }

    public static String indent(String lines) {
        return START.matcher(lines).replaceAll("  ");
    }

    public static String outdent(String lines) {
        return lines.replaceAll("(?m)^( {1,2}|\\t)", "");
    }
}
