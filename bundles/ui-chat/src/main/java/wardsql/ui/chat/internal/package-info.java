/** The chat sidebar, and the actions that launch it. */
@NullMarked
package wardsql.ui.chat.internal;

import org.jspecify.annotations.NullMarked;
