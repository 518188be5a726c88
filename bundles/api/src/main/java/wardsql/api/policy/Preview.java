package wardsql.api.policy;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a write would do, as guarded reads tell it. */
public sealed interface Preview {
    /** There is none, and a sentence says why. */
    record Absent(String why) implements Preview {}

    /**
     * The write commits only if it changes these rows.
     *
     * @param verb {@code INSERT}, {@code UPDATE} or {@code DELETE}
     * @param consequences a sentence for each cascade and trigger that fires
     */
    record Rows(
            String verb, String table, long count, List<String> columns, List<Row> sample, List<String> consequences)
            implements Preview {}

    /** Each side has a cell for each column, null for NULL; or none, if the row is not there. */
    record Row(List<@Nullable String> before, List<@Nullable String> after) {}
}
