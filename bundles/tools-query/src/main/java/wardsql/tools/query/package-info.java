/** The tools that read rows. */
@NullMarked
package wardsql.tools.query;

import org.jspecify.annotations.NullMarked;
