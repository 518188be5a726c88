/** The window's frame, which collects views, actions and settings pages. */
@NullMarked
package wardsql.ui.workbench.internal;

import org.jspecify.annotations.NullMarked;
