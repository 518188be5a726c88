/** Values that every bundle shares: levels, callers, failures and cancellation. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
