/** The grid of a result, with its edits, exports and charts. */
@NullMarked
package wardsql.ui.results.internal;

import org.jspecify.annotations.NullMarked;
