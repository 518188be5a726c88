package wardsql.ui.explorer.internal;

import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import wardsql.api.Level;
import wardsql.api.owner.ConnectionEdit;
import wardsql.api.owner.Connections;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** Explains the agent levels, and sets that of one connection. */
final class AccessDialog {
    private final FormDialog dialog;
    private final SavedConnection saved;
    private Level level;

    AccessDialog(Workbench workbench, Connections connections, SavedConnection saved) {
        this.saved = saved;
        level = saved.level();
        dialog = new FormDialog(workbench, "Agent access", 1);
        Widgets widgets = new Widgets(workbench.theme());
        Layouts.wide(widgets.heading(dialog.body(), "What may agents do on " + saved.name() + "?"));
        Composite choices = Layouts.box(dialog.body(), 2, Layouts.TIGHT, Layouts.WIDE);
        for (Level offered : Level.values()) {
            Button radio = new Button(choices, SWT.RADIO);
            radio.setForeground(workbench.theme().color(Role.TEXT));
            radio.setText("&" + Words.label(offered.toString()));
            radio.setSelection(offered == level);
            radio.addListener(SWT.Selection, event -> {
                if (radio.getSelection()) {
                    choose(offered);
                }
            });
            Layouts.wide(widgets.label(choices, Access.explanation(offered), Role.MUTED));
            if (offered == level) {
                radio.setFocus();
            }
        }
        choose(level);
        Errands errands = new Errands(workbench, dialog);
        dialog.cancelButton();
        dialog.defaultButton("Apply", () -> {
            Level chosen = level;
            ConnectionEdit edit = new ConnectionEdit(
                    Optional.empty(),
                    Optional.empty(),
                    Map.of(),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.of(chosen),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty());
            errands.commit(
                    () -> connections.change(saved.name(), edit, workbench.owner()),
                    () -> workbench.tell("Agents on " + saved.name() + ": " + chosen),
                    dialog.notice()::failure);
        });
    }

    void open() {
        dialog.open(70, 0);
    }

    private void choose(Level chosen) {
        level = chosen;
        Access.warning(chosen, saved.profile()).ifPresentOrElse(dialog.notice()::warning, dialog.notice()::clear);
        if (dialog.shell().isVisible()) {
            dialog.grow();
        }
    }
}
