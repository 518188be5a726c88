/** What the owner keeps: connections, tokens, settings and the activity log. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.api.owner;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
