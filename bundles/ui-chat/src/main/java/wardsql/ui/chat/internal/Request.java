package wardsql.ui.chat.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import wardsql.api.chat.Chat;

/**
 * A message that is yet to be sent.
 *
 * @param launched makes a launcher's arguments, off the UI thread, of what the model may see of the tab
 */
record Request(String text, List<String> mentions, Optional<Function<TabContext, Chat.Launched>> launched) {}
