/** Asks the owner, in the window, to approve a write or a change. */
@NullMarked
package wardsql.ui.approval.internal;

import org.jspecify.annotations.NullMarked;
