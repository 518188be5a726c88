/** What chat backends share: a CLI that speaks JSON lines, its turns and its failures. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.chat.driver;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
