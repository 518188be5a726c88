/** The activity log. */
@NullMarked
package wardsql.core.log;

import org.jspecify.annotations.NullMarked;
