package wardsql.tools.editor;

import java.util.Optional;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.ui.AgentText;

/** The least change that turns one text into another: a range of the first, and what takes its place. */
record TextChange(int start, int end, String text) {
    /** Replaces the one occurrence of {@code old}, or without that everything. */
    static TextChange of(String before, Optional<String> old, String replacement) {
        String after = replacement;
        if (old.isPresent()) {
            int at = before.indexOf(old.get());
            if (at < 0 || at != before.lastIndexOf(old.get())) {
                throw new Failure(
                        ErrorCode.INVALID_ARGUMENT,
                        at < 0
                                ? "old is not in the tab's text."
                                : "old is in the text more than once. Give more of it.");
            }
            after = before.substring(0, at)
                    + replacement
                    + before.substring(at + old.get().length());
        }
        if (after.length() > Math.max(AgentText.LONGEST, before.length())) {
            throw new Failure(ErrorCode.LIMIT_REACHED, "An edit may not take a tab beyond 1,000,000 characters.");
        }
        int shorter = Math.min(before.length(), after.length());
        int head = 0;
        while (head < shorter && before.charAt(head) == after.charAt(head)) {
            head++;
        }
        head -= splitsPair(before, head) ? 1 : 0;
        int tail = 0;
        while (tail < shorter - head
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        tail -= tail > 0 && splitsPair(before, before.length() - tail) ? 1 : 0;
        return new TextChange(head, before.length() - tail, after.substring(head, after.length() - tail));
    }

    /** Whether an offset lies within one character, or one line end. */
    static boolean splitsPair(String text, int at) {
        return at > 0
                && at < text.length()
                && (Character.isLowSurrogate(text.charAt(at)) || text.startsWith("\r\n", at - 1));
    }

    boolean isEmpty() {
        return start == end && text.isEmpty();
    }
}
