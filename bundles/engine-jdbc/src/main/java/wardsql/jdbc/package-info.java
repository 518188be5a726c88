/** The shared base of engines that reach their database through JDBC. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.jdbc;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
