package wardsql.core.preview;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Derives the preview of one statement. */
public final class Previews {
    private Previews() {}

    public static Previewed of(Reads reads, String sql, List<@Nullable Object> parameters) {
        return Previewed.absent("This kind of statement has no preview.");
    }
}
