/** The chat backend for Claude Code. */
@NullMarked
package wardsql.chat.claude;

import org.jspecify.annotations.NullMarked;
