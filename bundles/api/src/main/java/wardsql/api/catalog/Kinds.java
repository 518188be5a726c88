package wardsql.api.catalog;

import java.util.List;
import java.util.Set;

/** The kinds of object that engines share. An engine may have further ones, also singular and in lower case. */
public final class Kinds {
    public static final String TABLE = "table";
    public static final String VIEW = "view";
    public static final String MATERIALIZED_VIEW = "materialized_view";
    /** One whose rows are outside the database. */
    public static final String FOREIGN_TABLE = "foreign_table";

    public static final String ROUTINE = "routine";
    public static final String TRIGGER = "trigger";
    public static final String SEQUENCE = "sequence";
    public static final String ENUM = "enum";
    public static final String DOMAIN = "domain";
    public static final String TYPE = "type";

    /** No object has it: a partition is a table with a parent. An engine lists it if its partitions are tables. */
    public static final String PARTITION = "partition";

    public static final Set<String> WITH_COLUMNS = Set.of(TABLE, VIEW, MATERIALIZED_VIEW, FOREIGN_TABLE);
    public static final List<String> ALL =
            List.of(TABLE, VIEW, MATERIALIZED_VIEW, FOREIGN_TABLE, ROUTINE, TRIGGER, SEQUENCE, ENUM, DOMAIN, TYPE);

    private Kinds() {}
}
