/** What a database engine offers. Publish an {@code Engine} service to add one. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.api.engine;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
