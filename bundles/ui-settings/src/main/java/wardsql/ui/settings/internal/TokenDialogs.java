package wardsql.ui.settings.internal;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import wardsql.api.Level;
import wardsql.api.owner.AgentTokens;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** Asks what a new token is for, and shows a token the one time that it can be seen. */
record TokenDialogs(Form form, AgentTokens tokens, HttpSwitch http) {

    void create(List<SavedConnection> connections, Runnable created) {
        Workbench workbench = form.workbench();
        FormDialog dialog = new FormDialog(workbench, "Create token", 1);
        Text name = form.widgets().field(Layouts.box(dialog.body(), 2, 0, Layouts.GAP), "Agent's name", SWT.NONE);
        Layouts.wide(form.widgets()
                .label(
                        dialog.body(),
                        "Tick connections to limit the token to them. With none ticked, it reaches all that are exposed.",
                        Role.MUTED));
        Table limit = Widgets.named(Layouts.fill(form.widgets().table(dialog.body(), SWT.CHECK)), "Connections");
        for (SavedConnection connection : connections) {
            TableItem item = new TableItem(limit, SWT.NONE);
            item.setText(connection.name() + (connection.level() == Level.NONE ? "  (hidden now)" : ""));
            item.setData(connection.name());
        }
        Changes changes = new Changes(workbench, dialog.notice());
        dialog.cancelButton();
        dialog.defaultButton("Create", () -> {
            String agent = name.getText().strip();
            Set<String> ticked = Stream.of(limit.getItems())
                    .filter(TableItem::getChecked)
                    .map(item -> (String) item.getData())
                    .collect(toSet());
            Button create = dialog.shell().getDefaultButton();
            create.setEnabled(false);
            changes.make(
                    () -> tokens.create(agent, ticked, workbench.owner()),
                    token -> {
                        dialog.shell().dispose();
                        created.run();
                        show(agent, token);
                    },
                    () -> {
                        create.setEnabled(true);
                        name.setFocus();
                    });
        });
        name.setFocus();
        dialog.open(64, 20);
    }

    void show(String agent, String token) {
        FormDialog dialog = new FormDialog(form.workbench(), "Token for " + agent, 1);
        Layouts.wide(form.widgets()
                .label(
                        dialog.body(),
                        "Copy it now: wardsql keeps only its hash, and cannot show it again.",
                        Role.TEXT));
        Composite row = Layouts.box(dialog.body(), 3, 0, Layouts.GAP);
        Text value = form.widgets().field(row, "Token", SWT.READ_ONLY);
        value.setText(token);
        form.theme().follow(value, () -> value.setFont(form.theme().code()));
        Button copy = form.copyButton(row, "Copy &token", () -> token);
        form.clientSetup(dialog.body(), client -> client.overHttp(http.port(), token));
        if (!http.isOn()) {
            dialog.notice().info("The token works while the HTTP listener is on, or wardsql serve runs.");
        }
        dialog.button("Done", dialog::close);
        form.workbench().ui(copy, copy::setFocus);
        dialog.open(90, 0);
    }
}
