/** How rows travel from an engine to whatever shows them. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.api.rows;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
