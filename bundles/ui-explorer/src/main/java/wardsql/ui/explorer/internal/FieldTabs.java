package wardsql.ui.explorer.internal;

import java.io.File;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import wardsql.api.engine.ConnectionField;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The fields that an engine declares, in tabs. */
final class FieldTabs {
    private final Workbench workbench;
    private final Theme theme;
    private final Widgets widgets;
    private final CTabFolder tabs;
    private final Map<String, Supplier<String>> inputs = new LinkedHashMap<>();

    FieldTabs(Composite parent, Workbench workbench) {
        this.workbench = workbench;
        theme = workbench.theme();
        widgets = new Widgets(theme);
        tabs = widgets.tabs(parent);
        tabs.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
    }

    void show(Target target) {
        inputs.clear();
        for (CTabItem item : tabs.getItems()) {
            Control page = item.getControl();
            item.dispose();
            page.dispose();
        }
        for (Target.Section section : Target.Section.values()) {
            List<ConnectionField> fields = target.in(section);
            if (!fields.isEmpty()) {
                ScrolledComposite scroller =
                        theme.paint(new ScrolledComposite(tabs, SWT.V_SCROLL), Role.PANEL, Role.TEXT);
                FormRows rows = FormRows.in(scroller, widgets);
                theme.paint(rows.grid(), Role.PANEL, Role.TEXT).setBackgroundMode(SWT.INHERIT_DEFAULT);
                ((GridLayout) rows.grid().getLayout()).marginTop = Layouts.GAP;
                fields.forEach(field -> inputs.put(
                        field.name(), input(rows, field, target.given().fields().getOrDefault(field.name(), ""))));
                long set = fields.stream()
                        .filter(field -> target.given().fields().containsKey(field.name()))
                        .count();
                CTabItem item = new CTabItem(tabs, SWT.NONE);
                item.setText(Words.label(section.name()) + (section == Target.Section.GENERAL || set == 0 ? "" : " •"));
                item.setControl(scroller);
                scroll(scroller, rows.grid());
            }
        }
        tabs.setSelection(0);
    }

    /** On a low screen the fields give way, so that the dialog's buttons stay in view. */
    private static void scroll(ScrolledComposite scroller, Composite fields) {
        scroller.setContent(fields);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        scroller.addListener(
                SWT.Resize,
                event -> scroller.setMinHeight(fields.computeSize(scroller.getClientArea().width, SWT.DEFAULT).y));
    }

    /** Those that are not empty. */
    Map<String, String> values() {
        Map<String, String> values = new HashMap<>();
        inputs.forEach((name, input) -> values.put(name, input.get()));
        values.values().removeIf(String::isEmpty);
        return values;
    }

    private Supplier<String> input(FormRows rows, ConnectionField field, String value) {
        String label = Words.label(field.name());
        Composite row = rows.row(label, 3);
        if (!field.choices().isEmpty()) {
            List<String> choices = Stream.concat(Stream.of("", value), field.choices().stream())
                    .distinct()
                    .sorted(Comparator.comparingInt(field.choices()::indexOf))
                    .toList();
            Combo combo = FormRows.choice(
                    row,
                    label,
                    choices.stream()
                            .map(choice -> choice.isEmpty() ? "(not set)" : choice)
                            .toList());
            combo.select(choices.indexOf(value));
            Layouts.wide(widgets.label(row, field.description(), Role.MUTED));
            return () -> choices.get(combo.getSelectionIndex());
        }
        Text text = FormRows.text(row, label, field.description(), SWT.NONE);
        text.setText(value);
        boolean many = field.type() == ConnectionField.Type.FOLDERS;
        if (many || field.type() == ConnectionField.Type.PATH) {
            boolean folder = many || field.description().startsWith("The folder");
            new ToolButton(
                    row,
                    theme,
                    Icon.FOLDER,
                    "",
                    folder ? "Choose a folder" : "Choose a file",
                    () -> browse(text, folder, many));
        } else {
            ((GridData) text.getLayoutData()).horizontalSpan = 3;
        }
        ((GridLayout) row.getLayout()).numColumns = row.getChildren().length;
        UnaryOperator<String> meant =
                field.type() == ConnectionField.Type.PATH ? workbench::expandHome : UnaryOperator.identity();
        return () -> text.getText().equals(value)
                ? value
                : meant.apply(text.getText().strip());
    }

    private static void browse(Text text, boolean folder, boolean adds) {
        String chosen =
                folder ? new DirectoryDialog(text.getShell()).open() : new FileDialog(text.getShell(), SWT.OPEN).open();
        if (chosen != null) {
            text.setText(adds && !text.getText().isBlank() ? text.getText() + File.pathSeparator + chosen : chosen);
        }
    }
}
