package wardsql.ui.editor.internal;

import com.google.gson.JsonArray;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.ui.SharedTab;
import wardsql.ui.editor.internal.ipynb.Cell;
import wardsql.ui.editor.internal.text.Span;

/** A cell of an open notebook. Its controls are made when it is first shown, changed or run. */
final class NotebookCell implements TabText {
    private final NotebookPage page;
    private Cell content;
    private int changes;
    private @Nullable CellView view;

    NotebookCell(NotebookPage page, Cell content) {
        this.page = page;
        this.content = content;
    }

    Cell content() {
        return content;
    }

    boolean isSql() {
        return content.kind() == Cell.Kind.SQL;
    }

    @Override
    public String text() {
        return content.text();
    }

    @Override
    public int revision() {
        return page.connectionChanges() + changes;
    }

    @Override
    public boolean isCreated() {
        return view != null;
    }

    Optional<CellView> existingView() {
        return Optional.ofNullable(view);
    }

    CellView view() {
        if (view == null) {
            view = new CellView(page, this);
        }
        return view;
    }

    @Override
    public EditorPage.Controls controls() {
        return view().controls();
    }

    void textChanged(String text) {
        content = content.withText(text);
        changes++;
        page.cells().typed();
        page.contentChanged();
    }

    /** Drops its controls and results, as when it is deleted or gets another kind. What waits to run it is refused. */
    void reset(Cell newContent) {
        content = newContent;
        changes++;
        Optional<CellView> old = existingView();
        // Hiding it first moves the focus out while it is whole.
        old.ifPresent(shown -> shown.setVisible(false));
        view = null;
        old.ifPresent(CellView::dispose);
    }

    void storeOutputs(JsonArray outputs) {
        if (isSql() && !outputs.equals(content.outputs())) {
            content = content.withOutputs(outputs);
            page.contentChanged();
        }
    }

    @Override
    public void replace(Span span, String text) {
        page.checkRoomFor(text.length() - span.length());
        String before = text();
        controls().pane().replace(span, text);
        String after = text();
        page.cells().remember(() -> {
            if (!text().equals(after)) {
                return false;
            }
            controls().pane().undo();
            if (!text().equals(before)) {
                controls().pane().setText(before);
            }
            page.cells().choose(this);
            return true;
        });
    }

    @Override
    public SharedTab.Output output() {
        return existingView().filter(CellView::showsStoredOutputs).isPresent()
                ? SharedTab.Output.OTHER
                : TabText.super.output();
    }

    @Override
    public SharedTab.Run begin(String agent, List<SharedTab.Statement> statements, Cancellation stop) {
        if (page.runs().isActive()) {
            throw new Failure(ErrorCode.CONFLICT, "The user is running cells. Nothing was run.");
        }
        return TabText.super.begin(agent, statements, stop);
    }
}
