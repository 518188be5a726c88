/** The tools for an agent's running work, and for what the owner keeps: snippets, settings, profiles and connections. */
@NullMarked
package wardsql.tools.workbench;

import org.jspecify.annotations.NullMarked;
