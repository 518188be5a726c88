/** The tools that check SQL, explain it, and report on a server. */
@NullMarked
package wardsql.tools.diagnosis;

import org.jspecify.annotations.NullMarked;
