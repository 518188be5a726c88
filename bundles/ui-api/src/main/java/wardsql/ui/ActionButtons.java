package wardsql.ui;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import wardsql.api.Registration;

/** A button for each action whose id starts in a certain way, as those actions come and go. */
public final class ActionButtons extends Composite {
    /** The action that shows or hides the chat. */
    public static final String CHAT = "chat.toggle";
    /** The launchers for the statement at the caret. */
    public static final String STATEMENT = "launch.statement.";
    /** The launchers for the statement that has failed. */
    public static final String ERROR = "launch.error.";

    private List<String> shown = List.of();

    /**
     * Adds them to a bar.
     *
     * @param label makes a button's text, which may be empty, of its action
     */
    public ActionButtons(
            Composite parent, Workbench workbench, String prefix, Icon icon, Function<Action, String> label) {
        super(parent, SWT.NONE);
        setLayout(Layouts.grid(1, 0, Layouts.TIGHT));
        Runnable update = () -> {
            List<Action> actions = workbench.actions().stream()
                    .filter(action -> action.id().startsWith(prefix))
                    .toList();
            List<String> ids = actions.stream().map(Action::id).toList();
            if (!ids.equals(shown)) {
                shown = ids;
                Stream.of(getChildren()).forEach(Control::dispose);
                ((GridLayout) getLayout()).numColumns = Math.max(1, ids.size());
                actions.forEach(action -> new ToolButton(
                                this,
                                workbench.theme(),
                                icon,
                                label.apply(action),
                                workbench.describe(action.id()),
                                () -> workbench.run(action.id()))
                        .setRole(Role.ACCENT));
                layout();
                requestLayout();
            }
        };
        Registration following = workbench.onActionsChange(update);
        addListener(SWT.Dispose, event -> following.close());
        update.run();
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        return shown.isEmpty() ? new Point(0, 0) : super.computeSize(widthHint, heightHint, changed);
    }
}
