/** Tells from guarded reads what a write would do, and holds the write to that. */
@NullMarked
package wardsql.core.preview;

import org.jspecify.annotations.NullMarked;
