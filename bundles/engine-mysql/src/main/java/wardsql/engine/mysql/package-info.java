/** MySQL, MariaDB, and servers that speak their protocol. */
@NullMarked
package wardsql.engine.mysql;

import org.jspecify.annotations.NullMarked;
