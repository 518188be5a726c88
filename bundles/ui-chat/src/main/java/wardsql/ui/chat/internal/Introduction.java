package wardsql.ui.chat.internal;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import wardsql.api.chat.Chats;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.WrappingColumn;
import wardsql.ui.markdown.CodeButton;
import wardsql.ui.markdown.MarkdownView;

/** What stands in place of a transcript: how to begin, or how to install a CLI. */
final class Introduction {
    final Composite control;

    private final Workbench workbench;
    private final Composite column;
    private List<Object> shown = List.of();

    Introduction(Composite parent, Workbench workbench) {
        this.workbench = workbench;
        control = Layouts.fill(Layouts.box(parent, 1, Layouts.MARGIN, 0));
        column = new Composite(control, SWT.NONE);
        column.setLayout(new WrappingColumn(0, Layouts.WIDE));
        GridData middle = new GridData(SWT.FILL, SWT.CENTER, true, true);
        middle.widthHint = 0;
        column.setLayoutData(middle);
    }

    /** Takes the CLIs to show install commands for, if any. */
    void show(String title, String text, List<Chats.Backend> missing) {
        List<Object> wanted = List.of(title, text, missing);
        if (wanted.equals(shown)) {
            return;
        }
        shown = wanted;
        Theme theme = workbench.theme();
        Widgets widgets = new Widgets(theme);
        Stream.of(column.getChildren()).forEach(Control::dispose);
        Label icon = new Label(column, SWT.CENTER);
        theme.follow(icon, () -> icon.setImage(theme.icon(Icon.AGENT, Role.ACCENT)));
        Label heading = widgets.label(column, title, Role.TEXT);
        heading.setAlignment(SWT.CENTER);
        theme.follow(heading, () -> heading.setFont(theme.heading()));
        widgets.label(column, text, Role.MUTED).setAlignment(SWT.CENTER);
        for (Chats.Backend backend : missing) {
            new MarkdownView(column, theme, List.of(copyButton(control)))
                    .setCode(backend.title(), backend.installCommand());
        }
        if (!missing.isEmpty()) {
            widgets.button(column, "Check again", () -> workbench.run(Sidebar.CHECK));
        }
        heading.requestLayout();
    }

    static CodeButton copyButton(Control owner) {
        return new CodeButton(Icon.COPY, "Copy", "Copy", code -> Widgets.copy(owner, code));
    }
}
