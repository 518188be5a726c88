/** The files of the data folder. */
@NullMarked
package wardsql.core.store;

import org.jspecify.annotations.NullMarked;
