/** What the editor knows of SQL text. Nothing here needs a window. */
@NullMarked
package wardsql.ui.editor.internal.text;

import org.jspecify.annotations.NullMarked;
