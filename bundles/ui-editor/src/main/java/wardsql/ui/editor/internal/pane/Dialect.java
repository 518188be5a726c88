package wardsql.ui.editor.internal.pane;

import java.util.Optional;
import java.util.Set;
import wardsql.api.Failure;
import wardsql.api.engine.LexicalRule;
import wardsql.api.owner.SavedConnection;
import wardsql.api.tool.GatedDatabase;
import wardsql.ui.editor.internal.text.KnownSchema;

/** What a text pane needs of its tab's connection. Any thread; methods may block, and fail with {@link Failure}. */
public interface Dialect {
    Set<LexicalRule> rules();

    /** Its present form, as last seen. This does not block. */
    Optional<SavedConnection> saved();

    GatedDatabase database();

    KnownSchema schema();
}
