/** The contract between the launcher, which is outside the framework, and the commands. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.invocation;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
