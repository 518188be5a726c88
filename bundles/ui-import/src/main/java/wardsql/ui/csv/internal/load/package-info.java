/** Reads a CSV file into a table, with no use of the window. */
@NullMarked
package wardsql.ui.csv.internal.load;

import org.jspecify.annotations.NullMarked;
