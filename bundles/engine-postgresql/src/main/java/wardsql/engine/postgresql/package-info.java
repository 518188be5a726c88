/** PostgreSQL: connections, transactions and the catalog. */
@NullMarked
package wardsql.engine.postgresql;

import org.jspecify.annotations.NullMarked;
