/** The tools that list and describe. */
@NullMarked
package wardsql.tools.catalog;

import org.jspecify.annotations.NullMarked;
