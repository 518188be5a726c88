/** Conversations with the agent CLIs that the user has installed. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.api.chat;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
