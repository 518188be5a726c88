/** Plans and the state of a server, in one model for all engines. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.api.diagnosis;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
