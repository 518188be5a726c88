/** Syntax checks and lint, on JSqlParser. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.sql.lint;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
