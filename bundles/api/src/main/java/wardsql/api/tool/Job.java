package wardsql.api.tool;

import java.time.Duration;

/**
 * A caller's own request on a database, or its open transaction.
 *
 * @param what its SQL, or else a few words
 * @param cancel stops the request, or rolls the transaction back
 */
public record Job(String id, String connection, String what, Duration elapsed, Runnable cancel) {}
