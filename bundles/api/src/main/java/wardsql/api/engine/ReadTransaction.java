package wardsql.api.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;

/** A read-only transaction. Methods fail with {@link Failure}. */
public interface ReadTransaction extends AutoCloseable {
    /**
     * Finds what the text would do, by the catalog as it is now, without running any of it. This is the guard.
     *
     * @param parameters each a {@code String}, {@code Boolean}, {@code BigDecimal} or null
     */
    AnalysedStatement analyse(String sql, List<@Nullable Object> parameters);

    /** The catalog, valid until the transaction ends. */
    Catalog catalog();

    /** Rolls back. Never fails: a session that cannot roll back becomes unusable. */
    @Override
    void close();
}
