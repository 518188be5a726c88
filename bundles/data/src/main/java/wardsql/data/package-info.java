/** Results in memory, their changes, and their way to files and the clipboard. Nothing here needs a window. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.data;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
