/** Any database, through a JDBC driver that the owner supplies. */
@NullMarked
package wardsql.engine.generic;

import org.jspecify.annotations.NullMarked;
