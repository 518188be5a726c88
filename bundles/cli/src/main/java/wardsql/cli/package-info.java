/** The commands. */
@NullMarked
package wardsql.cli;

import org.jspecify.annotations.NullMarked;
