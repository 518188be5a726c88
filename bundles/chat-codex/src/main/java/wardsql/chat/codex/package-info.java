/** The chat backend for Codex. */
@NullMarked
package wardsql.chat.codex;

import org.jspecify.annotations.NullMarked;
