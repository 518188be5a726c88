/** SQLite files, opened read-only. */
@NullMarked
package wardsql.engine.sqlite;

import org.jspecify.annotations.NullMarked;
