package wardsql.core.store;

import java.util.regex.Pattern;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/** The names that the owner gives to connections and agents. */
public final class Names {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]{0,63}");

    private Names() {}

    public static boolean isValid(String name) {
        return NAME.matcher(name).matches();
    }

    public static void check(String name) {
        if (!isValid(name)) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "A name has up to 64 letters, digits, dots, dashes and underscores, and starts with a letter or digit.");
        }
    }
}
