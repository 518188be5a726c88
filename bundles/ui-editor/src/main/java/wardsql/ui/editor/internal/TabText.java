package wardsql.ui.editor.internal;

import java.util.List;
import wardsql.api.Cancellation;
import wardsql.ui.SharedTab;
import wardsql.ui.editor.internal.text.Span;

/** The text of a query tab or of one cell, which is there even while its controls are not. */
interface TabText {
    String text();

    /** Changes with the text and with the connection. */
    int revision();

    boolean isCreated();

    EditorPage.Controls controls();

    /** Makes a change that is not the user's. */
    default void replace(Span span, String text) {
        controls().pane().replace(span, text);
    }

    default SharedTab.Output output() {
        return isCreated() ? controls().output().shown() : SharedTab.Output.NOTHING;
    }

    default SharedTab.Run begin(String agent, List<SharedTab.Statement> statements, Cancellation stop) {
        return controls().runner().beginFor(agent, statements, stop);
    }
}
