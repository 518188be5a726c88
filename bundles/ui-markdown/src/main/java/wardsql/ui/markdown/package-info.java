/** A view of Markdown. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.ui.markdown;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
