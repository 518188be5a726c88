package wardsql.core.preview;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.rows.RowSink;

/** Reads that pass the guard, and see what the write will see. Methods fail with {@link Failure}. */
public interface Reads {
    void read(String sql, List<@Nullable Object> parameters, RowSink sink);

    <T> T withCatalog(Function<Catalog, T> work);
}
