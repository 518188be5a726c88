package wardsql.ui.settings.internal;

import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import wardsql.api.owner.Settings;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Reloader;
import wardsql.ui.Role;
import wardsql.ui.Theme;

/** The HTTP listener's switch, port and status. */
final class HttpSection {
    private final Theme theme;
    private final HttpSwitch http;
    private final Button on;
    private final Label dot;
    private final Label status;
    private final Notice notice;
    private final Changes changes;
    private Role role = Role.MUTED;

    HttpSection(Composite parent, Form form, HttpSwitch http) {
        this.http = http;
        theme = form.theme();
        Composite section = form.section(
                parent, "Over HTTP", "Only programs on this computer can connect, and each needs a token.");
        Composite row = Layouts.box(section, 5, 0, Layouts.GAP);
        notice = new Notice(section, theme);
        changes = new Changes(form.workbench(), notice);
        on = theme.paint(new Button(row, SWT.CHECK), Role.PANEL, Role.TEXT);
        on.setText("&Listen");
        on.setLayoutData(new GridData(on.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + Layouts.MARGIN, SWT.DEFAULT));
        on.setSelection(http.isOn());
        on.addListener(SWT.Selection, event -> {
            http.setOn(on.getSelection());
            apply();
        });
        new NumberField(
                        row,
                        form,
                        "Port",
                        Settings.Setting.HTTP_PORT.least(),
                        Settings.Setting.HTTP_PORT.most(),
                        notice::failure,
                        port -> {
                            http.setPort(port);
                            apply();
                        })
                .show(http.port());
        dot = new Label(row, SWT.NONE);
        status = Layouts.wide(new Label(row, SWT.WRAP));
        theme.follow(status, this::colour);
        new Reloader<>(form.workbench(), section, http::status, this::show, notice::failure).follow(http::onChange);
    }

    private void apply() {
        if (http.isOn()) {
            Form.setText(status, "Starting…");
        }
        changes.make(http::apply, () -> {});
    }

    private void show(HttpSwitch.Status now) {
        on.setSelection(http.isOn());
        Form.setText(status, now.inWords());
        if (now.problem().isEmpty()) {
            role = now.isListening() ? Role.SUCCESS : Role.MUTED;
        } else {
            role = Role.DANGER;
            notice.failure(now.problem());
        }
        colour();
    }

    private void colour() {
        dot.setImage(theme.icon(Icon.DOT, role));
        status.setForeground(theme.color(role));
    }
}
