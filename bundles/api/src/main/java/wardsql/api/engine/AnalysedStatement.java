package wardsql.api.engine;

import java.util.function.Consumer;
import wardsql.api.rows.RowSink;

/**
 * A statement and what it would do. They come together so that the text that was judged is the text that runs.
 *
 * @param execution runs the statement into a sink, once, as the last act of its transaction
 */
public record AnalysedStatement(Analysis analysis, Consumer<RowSink> execution) {}
