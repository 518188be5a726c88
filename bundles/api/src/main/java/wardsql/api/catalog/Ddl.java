package wardsql.api.catalog;

/** One statement of an object's definition, with no closing semicolon. */
public record Ddl(ObjectId object, Phase phase, String sql) {
    /** When it can run in a script that creates several objects. */
    public enum Phase {
        /** Before all else. Several objects may ask for the same statement. */
        SETTING,
        /** After the objects that it uses have been created. */
        CREATE,
        /** After all have been created, such as an index. */
        COMPLETE,
        /** After that, as when a partition joins its table. */
        ATTACH,
        /** Last, such as a foreign key. */
        LINK
    }
}
