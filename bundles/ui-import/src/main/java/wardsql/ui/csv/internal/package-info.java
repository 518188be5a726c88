/** The dialog that imports a CSV file. */
@NullMarked
package wardsql.ui.csv.internal;

import org.jspecify.annotations.NullMarked;
