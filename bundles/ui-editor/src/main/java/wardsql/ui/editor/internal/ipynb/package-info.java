/** Notebooks in Jupyter's format, with no SWT. */
@NullMarked
package wardsql.ui.editor.internal.ipynb;

import org.jspecify.annotations.NullMarked;
