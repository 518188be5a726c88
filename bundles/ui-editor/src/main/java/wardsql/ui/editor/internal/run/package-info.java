/** Runs a tab's statements on its own session. */
@NullMarked
package wardsql.ui.editor.internal.run;

import org.jspecify.annotations.NullMarked;
