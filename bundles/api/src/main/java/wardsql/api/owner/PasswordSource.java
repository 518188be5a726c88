package wardsql.api.owner;

/**
 * Where a connection's password comes from. It never holds the password itself.
 *
 * @param reference the variable, command or file, or the name of the entry in the secret store
 */
public record PasswordSource(Kind kind, String reference) {
    public static final PasswordSource NONE = new PasswordSource(Kind.NONE, "");

    /** The kinds of place. */
    public enum Kind {
        NONE,
        KEYCHAIN,
        /** An owner-only file in the data folder. */
        STORED,
        VARIABLE,
        COMMAND,
        FILE
    }
}
