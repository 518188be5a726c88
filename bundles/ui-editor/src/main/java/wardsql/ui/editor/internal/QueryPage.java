package wardsql.ui.editor.internal;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import wardsql.ui.Layouts;
import wardsql.ui.SharedTab;
import wardsql.ui.Widgets;
import wardsql.ui.editor.internal.pane.SqlPane;
import wardsql.ui.editor.internal.run.OutputPane;

/** A tab with one text, and its results below. */
final class QueryPage extends EditorPage implements TabText {
    private final String firstText;
    private @Nullable Controls controls;

    QueryPage(Services services, TabState state) {
        super(services, state);
        firstText = state.text();
    }

    @Override
    void fill(Composite page) {
        SashForm sash = Layouts.fill(new SashForm(page, SWT.VERTICAL | SWT.SMOOTH));
        SqlPane pane = new SqlPane(sash, workbench, dialect(), firstText, this::contentChanged);
        OutputPane output = new OutputPane(sash, workbench);
        new Widgets(workbench.theme()).remember(sash, workbench.preferences(), "editor.split", 400);
        controls = controlsOf(pane, output, bar()::setOutcome);
    }

    @Override
    public Controls controls() {
        return requireNonNull(controls);
    }

    @Override
    Stream<Controls> allControls() {
        return Stream.ofNullable(controls);
    }

    @Override
    public String text() {
        return controls == null ? firstText : controls.pane().text();
    }

    @Override
    Supplier<String> content() {
        String text = text();
        return () -> text;
    }

    @Override
    void load(String content) {
        controls().pane().setText(content);
    }

    @Override
    boolean isBlank() {
        return text().isBlank();
    }

    @Override
    public Optional<SharedTab> shared() {
        return Optional.of(new SharedEditor(this, this));
    }
}
