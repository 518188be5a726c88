package wardsql.ui;

import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A tab of SQL. Call it on the UI thread. */
public interface Editor {
    /** Empty if none is chosen. */
    String connection();

    String text();

    /** The selected text, which may be empty. */
    String selectedText();

    /** Puts text in place of the selection. */
    void insert(String text);

    /** Runs the whole text with these parameters: each a {@code String}, {@code Boolean}, {@code BigDecimal} or null. */
    void run(List<@Nullable Object> parameters);

    /** Finds the selection or the statement at the caret, asks for its parameters, and hands both on unless cancelled. */
    void withStatement(BiConsumer<String, List<@Nullable Object>> use);

    /** Shows something in a tab beside the results, until the next run. It replaces one of the same title. */
    void showOutput(String title, Part part);
}
