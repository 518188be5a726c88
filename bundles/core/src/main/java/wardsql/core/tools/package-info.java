/** Offers tools to callers and runs them. */
@NullMarked
package wardsql.core.tools;

import org.jspecify.annotations.NullMarked;
