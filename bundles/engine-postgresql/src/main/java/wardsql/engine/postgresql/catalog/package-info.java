/** The catalog, whose queries are in the files beside this package. */
@NullMarked
package wardsql.engine.postgresql.catalog;

import org.jspecify.annotations.NullMarked;
