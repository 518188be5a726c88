package wardsql.api.engine;

/**
 * Thrown in place of running a statement, when what its analysis rested on turns out to have changed. Nothing has run
 * and the sink is untouched. The core then analyses and decides anew, in a new transaction.
 */
public final class StaleAnalysisException extends RuntimeException {
    private static final long serialVersionUID = 1L;
}
