/** Saved connections and their passwords. */
@NullMarked
package wardsql.core.connections;

import org.jspecify.annotations.NullMarked;
