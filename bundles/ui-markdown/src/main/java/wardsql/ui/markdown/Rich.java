package wardsql.ui.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Text with its styles. The runs are in order and do not overlap. */
record Rich(String text, List<Run> runs) {
    enum Style {
        BOLD,
        ITALIC,
        CODE,
        HEADING,
        MUTED,
        LINK,
        SPACE
    }

    /** A stretch in one look. A link's is its own address. */
    record Run(int start, int end, Set<Style> styles) {}

    static Rich plain(String text) {
        return new Rich(text, List.of());
    }

    /** Collects one from left to right. */
    static final class Builder {
        private final StringBuilder text = new StringBuilder();
        private final List<Run> runs = new ArrayList<>();

        void add(String more, Set<Style> styles) {
            if (!styles.isEmpty() && !more.isEmpty()) {
                runs.add(new Run(text.length(), text.length() + more.length(), styles));
            }
            text.append(more);
        }

        void add(Rich other, int from, int to) {
            int shift = text.length() - from;
            for (Run run : other.runs()) {
                if (run.start() < to && run.end() > from) {
                    runs.add(new Run(
                            Math.max(from, run.start()) + shift, Math.min(to, run.end()) + shift, run.styles()));
                }
            }
            text.append(other.text(), from, to);
        }

        int length() {
            return text.length();
        }

        Rich build() {
            return new Rich(text.toString(), List.copyOf(runs));
        }
    }
}
