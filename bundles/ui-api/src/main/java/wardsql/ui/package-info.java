/** Views, actions, settings pages and tabs for the window, and the controls that they share. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.ui;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
