package wardsql.api;

/** Closing it undoes what returned it. */
@FunctionalInterface
public interface Registration extends AutoCloseable {
    @Override
    void close();
}
