/** Wires the core together. */
@NullMarked
package wardsql.core;

import org.jspecify.annotations.NullMarked;
