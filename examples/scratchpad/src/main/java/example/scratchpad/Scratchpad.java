package example.scratchpad;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.osgi.service.component.annotations.Component;
import wardsql.ui.Action;
import wardsql.ui.Extension;
import wardsql.ui.Role;
import wardsql.ui.View;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** A tab at the side for notes, and an action that writes the selected connection or object into it. */
@Component
public final class Scratchpad implements View, Extension {
    private static final String NOTES = "scratchpad.notes";
    private static final int MOST_CHARACTERS = 100_000;

    /** Null until the view is first shown. */
    private Text notes;

    @Override
    public String id() {
        return "scratchpad";
    }

    @Override
    public String title() {
        return "Scratchpad";
    }

    @Override
    public Control create(Composite parent, Workbench workbench) {
        notes = Widgets.named(new Text(parent, SWT.MULTI | SWT.WRAP | SWT.V_SCROLL), title());
        notes.setTextLimit(MOST_CHARACTERS);
        notes.setText(workbench.preferences().get(NOTES, ""));
        notes.addListener(SWT.Modify, event -> workbench.preferences().put(NOTES, notes.getText()));
        return workbench.theme().paint(notes, Role.SURFACE, Role.TEXT);
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        return List.of(Action.of("scratchpad.note", Action.DATABASE, 90, "Note in scratchpad", () -> note(workbench))
                .when(() -> workbench.selection().isPresent()));
    }

    private void note(Workbench workbench) {
        workbench.selection().ifPresent(selected -> {
            workbench.showView(id());
            notes.append((notes.getCharCount() == 0 ? "" : "\n")
                    + selected.connection()
                    + selected.object().map(object -> " " + object.name()).orElse("")
                    + ": ");
        });
    }
}
