package wardsql.api.tool;

import java.util.Optional;

/**
 * What the caller asked of a paged reply; the owner's settings fill in the rest.
 *
 * @param rows how many rows a page may hold
 * @param valueLength after how many characters a value is cut
 */
public record PageRequest(Optional<Integer> rows, Optional<Integer> valueLength) {}
