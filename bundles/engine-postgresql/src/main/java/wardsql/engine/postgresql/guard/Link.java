package wardsql.engine.postgresql.guard;

/** Something that SQL or a catalog object leads to. */
sealed interface Link {
    /** The scope of a bare name that the connection's search path resolves. */
    String ON_PATH = "";

    /** The scope of a bare name in a routine, which may run under any search path. No schema is named so. */
    String ANYWHERE = "\0";

    /** A name in a text, which may mean any object that has it. */
    record Name(Use use, String scope, String name) implements Link {}

    /** How a name is used. */
    enum Use {
        /** As a relation or a type. */
        OBJECT,
        /** Before an opening bracket. */
        CALL,
        /** After a dot, where it may call a function of one argument. */
        FIELD,
        OPERATOR
    }

    /** One object, or one side of it. */
    record Id(Kind kind, long oid) implements Link {}

    /** What an OID stands for. */
    enum Kind {
        /** Reading a relation. */
        RELATION,
        FUNCTION,
        /** Planning a call, which puts in the defaults of its arguments, and the body of a function in SQL. */
        PLANNED_CALL,
        OPERATOR,
        /** Making a value of a type, which runs the checks of its domains. */
        TYPE,
        /** Comparing values of a type, through its operator classes. */
        ORDERING,
        /**
         * What a text can reach without naming it, once it has a value of a type: casts, comparison operators, and
         * the checks on a literal that takes that type.
         */
        UNNAMED_USES
    }

    /** What has no name in the text. */
    enum Implied implements Link {
        /** A text whose types are not known: users' casts and comparison operators may apply to any of its values. */
        CASTS_AND_OPERATORS,
        /** The server's settings, which may hold a password. */
        SETTINGS,
        /** The values that ANALYZE has sampled, which may be password hashes. */
        STATISTICS
    }
}
