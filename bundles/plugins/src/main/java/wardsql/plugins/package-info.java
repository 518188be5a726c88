/** Installs, starts and removes plugins. */
@NullMarked
package wardsql.plugins;

import org.jspecify.annotations.NullMarked;
