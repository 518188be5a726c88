/** Finds what is costly in a plan, and what to do about it. */
@Export
@Version("0.1.0")
@NullMarked
package wardsql.sql.plan;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
