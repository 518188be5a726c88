package wardsql.ui.workbench.internal;

import java.util.Optional;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.TextViewer;
import org.eclipse.jface.text.TextViewerUndoManager;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.bundle.Header;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Preferences;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;

/**
 * Opens the display and builds one of each kind of control in a shell that is never shown, which loads their classes,
 * styles and fonts. The launcher runs it on the window's thread while the bundles start, so it has no services.
 */
@Header(name = "Wardsql-Warm-Up", value = "${@class}")
public final class WarmUp implements Runnable {
    private static volatile @Nullable Display opened;

    /** Empty if it could not be opened. GTK does not allow a second attempt. */
    static Optional<Display> display() {
        return Optional.ofNullable(opened);
    }

    @Override
    public void run() {
        Display.setAppName("wardsql");
        Display display = new Display();
        opened = display;
        WindowTheme theme = new WindowTheme(display, new Defaults());
        Shell shell = theme.paint(new Shell(display), Role.PANEL, Role.TEXT);
        try {
            shell.setImage(theme.applicationIcon());
            build(shell, theme);
            shell.layout(true, true);
        } finally {
            shell.dispose();
        }
    }

    private static void build(Shell shell, Theme theme) {
        Widgets widgets = new Widgets(theme);
        shell.setLayout(Layouts.grid(1, 0, 0));
        shell.setMenuBar(new Menu(shell, SWT.BAR));
        new MenuItem(shell.getMenuBar(), SWT.CASCADE)
                .setText(Shortcut.parse("Mod+A").shown());
        new Notice(shell, theme).info("Text");
        new CTabItem(widgets.tabs(new SashForm(shell, SWT.SMOOTH)), SWT.CLOSE)
                .setImage(theme.icon(Icon.ADD, theme.color(Role.TEXT)));
        widgets.search(shell, "Text", unused -> {});
        new TreeViewer(shell).getTree().setFont(theme.bold());
        TextViewer editor = new TextViewer(shell, SWT.V_SCROLL | SWT.H_SCROLL);
        editor.setDocument(new Document("Text"));
        editor.getTextWidget().setFont(theme.code());
        new TextViewerUndoManager(1).connect(editor);
    }

    private static final class Defaults implements Preferences {
        @Override
        public String get(String key, String fallback) {
            return fallback;
        }

        @Override
        public void put(String key, String value) {}
    }
}
