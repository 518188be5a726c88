/** The decision on each request. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.api.policy;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
