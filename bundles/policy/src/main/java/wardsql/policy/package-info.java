/** Decides requests by access level. */
@NullMarked
package wardsql.policy;

import org.jspecify.annotations.NullMarked;
