/** The plan of a query as a tree, with its hotspots. */
@NullMarked
package wardsql.ui.plan.internal;

import org.jspecify.annotations.NullMarked;
