/** The Model Context Protocol, as a transport sees it. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.mcp;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
