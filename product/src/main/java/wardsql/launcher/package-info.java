/** Becomes the host of the data folder, or a relay to the process that is. */
@NullMarked
package wardsql.launcher;

import org.jspecify.annotations.NullMarked;
