package wardsql.api;

import java.util.List;
import java.util.Locale;

/** What about a write may call for the owner's approval, from the mildest to the gravest. */
public enum Risk {
    /** Every write has this one. */
    WRITE("Any write"),
    DEFINITION("Creates or alters an object"),
    NO_WHERE("UPDATE or DELETE with no WHERE"),
    TRUNCATE("TRUNCATE"),
    DROP("DROP"),
    UNKNOWN("Effect unknown"),
    OUTSIDE("Reaches outside the database");

    /** Those that a profile may confirm or waive. For the others an agent always needs approval. */
    public static final List<Risk> WAIVABLE = List.of(WRITE, DEFINITION, NO_WHERE, TRUNCATE, DROP);

    private final String label;

    Risk(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** The name in files, commands and replies. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
