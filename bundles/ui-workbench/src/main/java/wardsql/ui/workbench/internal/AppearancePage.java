package wardsql.ui.workbench.internal;

import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Spinner;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.SettingsPage;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The theme, and the font for SQL and results. */
record AppearancePage(WindowTheme theme) implements SettingsPage {
    @Override
    public String id() {
        return "appearance";
    }

    @Override
    public String title() {
        return "Appearance";
    }

    @Override
    public int order() {
        return 0;
    }

    @Override
    public Control create(Composite parent, Workbench workbench) {
        Widgets widgets = new Widgets(theme);
        Composite page = Layouts.box(parent, 1, 0, Layouts.WIDE);
        widgets.heading(page, "Theme");
        Composite modes = Layouts.box(page, WindowTheme.Mode.values().length, 0, Layouts.MARGIN);
        for (WindowTheme.Mode mode : WindowTheme.Mode.values()) {
            Button button = new Button(modes, SWT.RADIO);
            button.setText(mode.title());
            button.setSelection(mode == theme.mode());
            button.addListener(SWT.Selection, event -> {
                if (button.getSelection()) {
                    theme.setMode(mode);
                }
            });
        }
        widgets.heading(page, "Font for SQL and results");
        Composite font = Layouts.box(page, 4, 0, Layouts.GAP);
        widgets.label(font, "Family", Role.TEXT);
        Combo family = Widgets.named(new Combo(font, SWT.READ_ONLY), "Font family");
        family.setItems(Stream.concat(
                        Stream.of(theme.fontName()),
                        Stream.of(parent.getDisplay().getFontList(null, true)).map(FontData::getName))
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toArray(String[]::new));
        family.setText(theme.fontName());
        widgets.label(font, "Size", Role.TEXT);
        Spinner size = Widgets.named(new Spinner(font, SWT.BORDER), "Font size");
        size.setValues(theme.fontSize(), WindowTheme.SMALLEST_FONT, WindowTheme.LARGEST_FONT, 0, 1, 2);
        Listener apply = event -> theme.setFont(family.getText(), size.getSelection());
        family.addListener(SWT.Selection, apply);
        size.addListener(SWT.Selection, apply);
        Layouts.fill(
                widgets.code(page, "SELECT name, revenue\nFROM customer_revenue\nWHERE revenue >= 1000.00 -- 0O 1lI"));
        return page;
    }
}
