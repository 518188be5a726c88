package wardsql.ui;

import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.ST;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;

/** The controls that all views share, in the theme's colours. Text that is given to them stays plain text. */
public final class Widgets {
    private final Theme theme;

    public Widgets(Theme theme) {
        this.theme = theme;
    }

    /** Keeps SWT from taking an ampersand as a mnemonic, in a label, button, tab, menu or tooltip. */
    public static String plain(String text) {
        return text.replace("&", "&&");
    }

    /** The start of a text, with its white space folded. */
    public static String oneLine(String text, int most) {
        String line =
                text.substring(0, Math.min(text.length(), most * 8)).strip().replaceAll("\\s+", " ");
        return line.length() > most ? line.substring(0, most) + "…" : line;
    }

    /** Such as {@code 1 row} or {@code 1,200 rows}. */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** Such as {@code 12 ms} or {@code 3.4 s}. */
    public static String elapsed(Duration time) {
        long millis = time.toMillis();
        return millis < 1000 ? millis + " ms" : String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
    }

    /** Gives a control without a label its name for screen readers. */
    public static <T extends Control> T named(T control, String name) {
        control.getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name));
        return control;
    }

    public static void copy(Control from, String text) {
        if (!text.isEmpty()) {
            Clipboard clipboard = new Clipboard(from.getDisplay());
            clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
        }
    }

    /** Gives a control a context menu that is filled anew each time it opens. */
    public static void contextMenu(Control control, Consumer<Menu> fill) {
        Menu menu = new Menu(control);
        refilled(menu, fill);
        control.setMenu(menu);
    }

    /** Has a menu filled anew each time it opens. */
    public static void refilled(Menu menu, Consumer<Menu> fill) {
        menu.addListener(SWT.Show, event -> {
            Arrays.stream(menu.getItems()).forEach(MenuItem::dispose);
            fill.accept(menu);
        });
    }

    public static MenuItem menuItem(Menu menu, String title, Runnable run) {
        MenuItem item = new MenuItem(menu, SWT.PUSH);
        item.setText(plain(title));
        item.addListener(SWT.Selection, event -> run.run());
        return item;
    }

    /** It wraps if it is made {@linkplain Layouts#wide wide}. */
    public Label label(Composite parent, String text, Role role) {
        Label label = new Label(parent, SWT.WRAP);
        label.setText(plain(text));
        theme.follow(label, () -> label.setForeground(theme.color(role)));
        return label;
    }

    public Label heading(Composite parent, String text) {
        Label label = label(parent, text, Role.TEXT);
        theme.follow(label, () -> label.setFont(theme.bold()));
        return label;
    }

    /** A thin line across a grid of one column. */
    public Control separator(Composite parent) {
        Composite line = theme.paint(new Composite(parent, SWT.NO_FOCUS), Role.LINE, Role.LINE);
        GridData data = new GridData(SWT.FILL, SWT.CENTER, true, false);
        data.heightHint = 1;
        line.setLayoutData(data);
        line.setEnabled(false);
        return line;
    }

    public Button button(Composite parent, String text, Runnable run) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(plain(text));
        button.addListener(SWT.Selection, event -> run.run());
        return button;
    }

    /** A label and its text field, in a grid of two columns. */
    public Text field(Composite parent, String label, int style) {
        label(parent, label, Role.TEXT);
        return named(Layouts.wide(new Text(parent, SWT.BORDER | style)), label);
    }

    /** A field that gives its text on each change. Esc clears it. */
    public Text search(Composite parent, String hint, Consumer<String> changed) {
        Text text = Layouts.wide(new Text(parent, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL));
        text.setMessage(hint);
        text.addListener(SWT.Modify, event -> changed.accept(text.getText()));
        text.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC) {
                text.setText("");
            }
        });
        return named(text, hint);
    }

    /** Text that can be selected and copied but not changed, in the code font. */
    public StyledText code(Composite parent, String text) {
        StyledText code = new StyledText(parent, SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL | SWT.H_SCROLL);
        code.setAlwaysShowScrollBars(false);
        code.setMargins(Layouts.GAP, Layouts.GAP, Layouts.GAP, Layouts.GAP);
        code.setText(text);
        code.setKeyBinding(SWT.MOD1 | 'A', ST.SELECT_ALL);
        theme.follow(code, () -> code.setFont(theme.code()));
        return theme.paint(code, Role.SURFACE, Role.TEXT);
    }

    /** A native table with headers, for up to a few thousand rows. */
    public Table table(Composite parent, int style, String... headers) {
        Table table = theme.paint(new Table(parent, SWT.FULL_SELECTION | style), Role.SURFACE, Role.TEXT);
        table.setHeaderVisible(headers.length > 0);
        for (String header : headers) {
            new TableColumn(table, SWT.NONE).setText(header);
        }
        theme.follow(table, () -> {
            table.setHeaderBackground(theme.color(Role.PANEL));
            table.setHeaderForeground(theme.color(Role.MUTED));
        });
        return table;
    }

    /** Flat tabs. */
    public CTabFolder tabs(Composite parent) {
        CTabFolder tabs = new CTabFolder(parent, SWT.FLAT);
        tabs.setRenderer(new FlatTabs(tabs, theme));
        theme.follow(tabs, () -> {
            tabs.setBackground(theme.color(Role.PANEL));
            tabs.setForeground(theme.color(Role.TEXT));
            tabs.setSelectionBackground(theme.color(Role.PANEL));
            tabs.redraw();
        });
        return tabs;
    }

    /** Two areas with a thin sash, whose place is remembered under a key. Call it once both exist. */
    public void remember(SashForm sash, Preferences preferences, String key, int firstPerMille) {
        int first = Math.max(50, Math.min(950, preferences.number(key, firstPerMille)));
        sash.setSashWidth(2);
        sash.setWeights(first, 1000 - first);
        theme.paint(sash, Role.LINE, Role.LINE);
        sash.addListener(SWT.Dispose, event -> {
            int[] weights = sash.getWeights();
            if (weights.length == 2) {
                preferences.put(key, String.valueOf(1000L * weights[0] / (weights[0] + weights[1])));
            }
        });
    }
}
