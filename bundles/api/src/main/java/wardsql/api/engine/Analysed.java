package wardsql.api.engine;

import java.util.function.Supplier;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/**
 * A request and what it would do. They come together so that the text that was judged is the text that is sent.
 *
 * @param result does the work, once, as the last act of its transaction
 */
public record Analysed<T>(Analysis analysis, Supplier<T> result) {
    /** For a request that the engine will not carry out, whatever policy says. */
    public static <T> Analysed<T> refused(Analysis analysis) {
        return new Analysed<>(analysis, () -> {
            throw new Failure(ErrorCode.NOT_ALLOWED, "Only a statement that does nothing but read can be planned.");
        });
    }
}
