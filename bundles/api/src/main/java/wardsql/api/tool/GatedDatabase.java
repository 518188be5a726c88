package wardsql.api.tool;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.rows.RowSink;

/** A database behind the gate: each request is analysed, decided and logged. Methods fail with {@link Failure}. */
public interface GatedDatabase {
    /**
     * Runs one read and streams its rows.
     *
     * @param parameters each a {@code String}, {@code Boolean}, {@code BigDecimal} or null
     */
    void read(String sql, List<@Nullable Object> parameters, RowSink sink);

    /** Lends the catalog for the length of the function. */
    <T> T withCatalog(Function<Catalog, T> work);
}
