/** Rows as a table, CSV or JSON. */
@NullMarked
package wardsql.cli.output;

import org.jspecify.annotations.NullMarked;
