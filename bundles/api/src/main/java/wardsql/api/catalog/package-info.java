/** The objects of a database, in one model for all engines. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.api.catalog;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
