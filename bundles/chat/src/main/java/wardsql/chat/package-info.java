/** Conversations with agent CLIs: their turns, processes and transcripts. */
@NullMarked
package wardsql.chat;

import org.jspecify.annotations.NullMarked;
