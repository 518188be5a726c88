/** DuckDB files, and the Parquet, CSV and JSON files in folders that the owner allows. */
@NullMarked
package wardsql.engine.duckdb;

import org.jspecify.annotations.NullMarked;
