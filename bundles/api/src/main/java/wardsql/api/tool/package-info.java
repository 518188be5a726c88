/** What a tool is and what it may use. Publish a {@code Tool} service to add one. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.api.tool;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
