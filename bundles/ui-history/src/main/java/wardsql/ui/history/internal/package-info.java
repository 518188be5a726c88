/** The History and Snippets views. */
@NullMarked
package wardsql.ui.history.internal;

import org.jspecify.annotations.NullMarked;
