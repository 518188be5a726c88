/** How transports and commands act for an agent. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.api.agent;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
