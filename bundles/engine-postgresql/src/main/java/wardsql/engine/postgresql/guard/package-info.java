/** Finds everything that a statement would do, also through the objects that it reaches. */
@NullMarked
package wardsql.engine.postgresql.guard;

import org.jspecify.annotations.NullMarked;
