/** The controls that edit the text. */
@NullMarked
package wardsql.ui.editor.internal.pane;

import org.jspecify.annotations.NullMarked;
