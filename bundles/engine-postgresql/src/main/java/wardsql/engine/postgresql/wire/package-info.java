/** PostgreSQL's query protocol, on a connection that pgjdbc has opened. */
@NullMarked
package wardsql.engine.postgresql.wire;

import org.jspecify.annotations.NullMarked;
