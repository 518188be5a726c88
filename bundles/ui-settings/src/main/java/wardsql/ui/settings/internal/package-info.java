/** The Agents and Plugins pages of the settings, and the window's HTTP listener. */
@NullMarked
package wardsql.ui.settings.internal;

import org.jspecify.annotations.NullMarked;
