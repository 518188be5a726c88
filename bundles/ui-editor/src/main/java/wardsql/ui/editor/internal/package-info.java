/** The editor's tabs, and what they keep. */
@NullMarked
package wardsql.ui.editor.internal;

import org.jspecify.annotations.NullMarked;
