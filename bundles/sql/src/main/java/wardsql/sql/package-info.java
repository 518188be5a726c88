/** Splits SQL text into tokens and statements exactly as a given database would. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.sql;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
