package wardsql.ui.editor.internal.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wardsql.ui.editor.internal.text.Span;

/**
 * A statement that is ready to run.
 *
 * @param span where it stands in the text that it was taken from
 * @param line that of its start, from 1
 */
public record Step(String sql, List<@Nullable Object> parameters, Span span, int line, boolean isPlainQuery) {}
