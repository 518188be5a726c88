/** The tree of connections, the page that shows an object's structure, and the dialogs that edit a connection. */
@NullMarked
package wardsql.ui.explorer.internal;

import org.jspecify.annotations.NullMarked;
