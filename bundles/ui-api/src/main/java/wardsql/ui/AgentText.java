package wardsql.ui;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.policy.Visible;

/** Checks SQL that an agent has written, before it goes into a tab. */
public final class AgentText {
    public static final int LONGEST = 1_000_000;

    /** What would make the text read otherwise than it runs. */
    private static final Pattern DECEPTIVE = Pattern.compile(
            "[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\x7f\\x{85}\\x{2028}-\\x{202e}\\x{2066}-\\x{2069}]|\r(?!\n)");

    private AgentText() {}

    /** Returns the text if an agent may put it before the user. */
    public static String checked(String text) {
        Matcher found = DECEPTIVE.matcher(text);
        if (text.length() > LONGEST) {
            throw new Failure(ErrorCode.LIMIT_REACHED, "The SQL may have 1,000,000 characters.");
        } else if (found.find()) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "The SQL holds the control character " + Visible.line(found.group())
                            + ", which the editor would not show. Write it as an escape.");
        }
        return text;
    }
}
