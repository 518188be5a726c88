package wardsql.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** A modal dialog with a body, a {@link Notice} and a row of buttons. Esc closes it. */
public final class FormDialog {
    private final Shell shell;
    private final Composite body;
    private final Notice notice;
    private final Composite buttons;
    private final Widgets widgets;

    /**
     * Creates it, to be filled and then opened.
     *
     * @param columns of the body's grid
     */
    public FormDialog(Workbench workbench, String title, int columns) {
        Theme theme = workbench.theme();
        Shell active = workbench.shell().getDisplay().getActiveShell();
        widgets = new Widgets(theme);
        shell = new Shell(
                active == null ? workbench.shell() : active, SWT.DIALOG_TRIM | SWT.RESIZE | SWT.APPLICATION_MODAL);
        shell.setText(title);
        shell.setLayout(Layouts.grid(1, Layouts.MARGIN, Layouts.WIDE));
        shell.setBackgroundMode(SWT.INHERIT_DEFAULT);
        theme.paint(shell, Role.PANEL, Role.TEXT);
        body = Layouts.box(shell, columns, 0, Layouts.GAP);
        body.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
        notice = new Notice(shell, theme);
        buttons = Layouts.box(shell, 0, 0, Layouts.GAP);
        buttons.setLayoutData(new GridData(SWT.END, SWT.CENTER, true, false));
        notice.addListener(SWT.Show, event -> workbench.ui(shell, this::grow));
    }

    /** Asks for a decision, and returns the index of the answer, or -1. Enter and Esc choose Cancel. */
    public static int ask(Workbench workbench, String title, String question, String... answers) {
        FormDialog dialog = new FormDialog(workbench, title, 1);
        Layouts.wide(dialog.widgets.label(dialog.body, question, Role.TEXT));
        int[] chosen = {-1};
        Button cancel = dialog.cancelButton();
        for (int i = 0; i < answers.length; i++) {
            int index = i;
            dialog.button(answers[i], () -> {
                chosen[0] = index;
                dialog.close();
            });
        }
        dialog.shell.setDefaultButton(cancel);
        cancel.setFocus();
        dialog.open(60, 0);
        return chosen[0];
    }

    /**
     * Asks for one line of text.
     *
     * @param style such as {@code SWT.PASSWORD}
     */
    public static Optional<String> askText(Workbench workbench, String title, String label, String initial, int style) {
        FormDialog dialog = new FormDialog(workbench, title, 2);
        Text text = dialog.widgets.field(dialog.body, label, style);
        text.setText(initial);
        text.selectAll();
        text.setFocus();
        List<String> answer = new ArrayList<>();
        dialog.cancelButton();
        dialog.defaultButton("OK", () -> {
            answer.add(text.getText());
            dialog.close();
        });
        dialog.open(60, 0);
        return answer.stream().findFirst();
    }

    public Shell shell() {
        return shell;
    }

    public Composite body() {
        return body;
    }

    public Notice notice() {
        return notice;
    }

    /** Adds a button to the right of the others. Alt with its first letter presses it. */
    public Button button(String text, Runnable run) {
        ((GridLayout) buttons.getLayout()).numColumns++;
        Button button = widgets.button(buttons, text, run);
        button.setText("&" + button.getText());
        GridData data = new GridData();
        data.widthHint = Math.max(Layouts.characters(button, 12), button.computeSize(SWT.DEFAULT, SWT.DEFAULT).x);
        button.setLayoutData(data);
        return button;
    }

    /** One that Enter presses. Never use it for a step that destroys something. */
    public Button defaultButton(String text, Runnable run) {
        Button button = button(text, run);
        shell.setDefaultButton(button);
        return button;
    }

    public Button cancelButton() {
        Button cancel = button("Cancel", this::close);
        cancel.setText("Cancel");
        return cancel;
    }

    /**
     * Shows it, and returns when it is closed.
     *
     * @param characters its width
     * @param lines its least height, or 0 for that of its content
     */
    public void open(int characters, int lines) {
        Point size = shell.computeSize(Layouts.characters(shell, characters), SWT.DEFAULT);
        Rectangle screen = shell.getMonitor().getClientArea();
        size.y = Math.min(screen.height, Math.max(size.y, Layouts.characters(shell, lines * 5 / 2)));
        Rectangle parent = shell.getParent().getBounds();
        shell.setBounds(
                parent.x + (parent.width - size.x) / 2,
                Math.max(screen.y, parent.y + (parent.height - size.y) / 3),
                size.x,
                size.y);
        shell.open();
        Display display = shell.getDisplay();
        while (!shell.isDisposed()) {
            if (!display.readAndDispatch()) {
                display.sleep();
            }
        }
    }

    /** Makes room after its content has grown. */
    public void grow() {
        Point size = shell.getSize();
        Rectangle screen = shell.getMonitor().getClientArea();
        int wanted = shell.computeSize(shell.getClientArea().width, SWT.DEFAULT, true).y;
        shell.setSize(size.x, Math.min(screen.height, Math.max(size.y, wanted)));
        Rectangle bounds = shell.getBounds();
        if (bounds.y + bounds.height > screen.y + screen.height) {
            shell.setLocation(bounds.x, Math.max(screen.y, screen.y + screen.height - bounds.height));
        }
        shell.layout(true, true);
    }

    public void close() {
        shell.close();
    }
}
