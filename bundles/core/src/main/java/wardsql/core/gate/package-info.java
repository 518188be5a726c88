/** The one pipeline that every request passes. */
@NullMarked
package wardsql.core.gate;

import org.jspecify.annotations.NullMarked;
