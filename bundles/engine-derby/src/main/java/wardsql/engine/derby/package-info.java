/** Embedded Apache Derby, and the sample database. */
@NullMarked
package wardsql.engine.derby;

import org.jspecify.annotations.NullMarked;
