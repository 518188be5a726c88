package wardsql.probe;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Resource;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.osgi.service.component.annotations.Component;
import wardsql.api.Failure;
import wardsql.ui.Extension;
import wardsql.ui.ToolButton;
import wardsql.ui.Workbench;

/** Keeps the file that {@code WARDSQL_SCREEN} names up to date with the text of the active shell and its popups. */
@Component
public final class ScreenProbe implements Extension {
    private static final int EVERY_MILLIS = 50;

    @Override
    public void start(Workbench workbench) {
        String file = System.getenv("WARDSQL_SCREEN");
        if (file != null) {
            Resource.setNonDisposeHandler(leak -> Failure.unexpected(leak));
            report(workbench.shell().getDisplay(), Path.of(file));
        }
    }

    private static void report(Display display, Path file) {
        List<String> lines = new ArrayList<>();
        Shell active = display.getActiveShell();
        for (Shell shell : display.getShells()) {
            if (shell.isVisible()
                    && (shell.equals(active)
                            || (shell.getStyle() & SWT.NO_FOCUS) != 0
                            || (shell.getStyle() & SWT.ON_TOP) != 0)) {
                lines.add("shell: " + shell.getText());
                describe(shell, lines);
            }
        }
        try {
            Path draft = file.resolveSibling("screen.draft");
            Files.move(
                    Files.write(
                            draft,
                            Stream.ofNullable(active)
                                    .flatMap(ScreenProbe::buttons)
                                    .toList()),
                    file.resolveSibling("buttons"),
                    StandardCopyOption.ATOMIC_MOVE);
            Files.move(Files.write(draft, lines), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        display.timerExec(EVERY_MILLIS, () -> report(display, file));
    }

    /** The place on the screen, text and tooltip of each flat button, for a file beside the other. */
    private static Stream<String> buttons(Control control) {
        if (control.getVisible() && control instanceof ToolButton button) {
            Point at = button.toDisplay(button.getSize().y / 2, button.getSize().y / 2);
            return Stream.of(at.x + "\t" + at.y + "\t" + button.getText() + "\t" + button.getToolTipText());
        }
        return control.getVisible() && control instanceof Composite composite
                ? Stream.of(composite.getChildren()).flatMap(ScreenProbe::buttons)
                : Stream.empty();
    }

    private static void describe(Control control, List<String> lines) {
        if (!control.getVisible()) {
            return;
        } else if (control.isFocusControl()) {
            lines.add("focus: " + control.getClass().getSimpleName());
        }
        if (control instanceof Label label) {
            lines.add(label.getText());
        } else if (control instanceof CLabel label) {
            lines.add(String.valueOf(label.getText()));
        } else if (control instanceof ToolButton button) {
            lines.add(button.getText());
        } else if (control instanceof Button button) {
            lines.add((button.getSelection() ? "on: " : button.getEnabled() ? "enabled: " : "") + button.getText());
        } else if (control instanceof Text text) {
            lines.add("text: " + text.getText());
        } else if (control instanceof Combo combo) {
            lines.add("choice: " + combo.getText());
        } else if (control instanceof StyledText text) {
            lines.add(text.getText());
        } else if (control instanceof CTabFolder tabs) {
            Stream.of(tabs.getItems()).forEach(item -> lines.add("tab: " + item.getText()));
        } else if (control instanceof Table table) {
            Stream.of(table.getItems())
                    .limit(100)
                    .forEach(item -> lines.add(
                            row(table.getColumnCount(), item::getText, table.isSelected(table.indexOf(item)))));
        } else if (control instanceof Tree tree) {
            describe(tree.getItems(), lines);
        }
        if (control instanceof Composite composite) {
            Stream.of(composite.getChildren()).forEach(child -> describe(child, lines));
        }
    }

    private static void describe(TreeItem[] items, List<String> lines) {
        for (TreeItem item : items) {
            lines.add(row(
                    item.getParent().getColumnCount(),
                    item::getText,
                    List.of(item.getParent().getSelection()).contains(item)));
            if (item.getExpanded()) {
                describe(item.getItems(), lines);
            }
        }
    }

    private static String row(int columns, IntFunction<String> cell, boolean chosen) {
        return (chosen ? "chosen: " : "row: ")
                + IntStream.range(0, Math.max(1, columns)).mapToObj(cell).collect(joining(" | "));
    }
}
