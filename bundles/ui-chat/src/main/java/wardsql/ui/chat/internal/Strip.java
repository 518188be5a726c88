package wardsql.ui.chat.internal;

import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** A remark above the message, with buttons for actions. It takes no room while it has nothing to say. */
final class Strip {
    private final Workbench workbench;
    private final Card card;
    private final Label label;

    Strip(Composite parent, Workbench workbench, Role surface, Role ink) {
        this.workbench = workbench;
        card = Layouts.wide(new Card(parent, workbench.theme(), surface, surface));
        GridLayout layout = Layouts.grid(1, Layouts.TIGHT + 2, Layouts.TIGHT);
        layout.marginLeft = Layouts.TIGHT + 2;
        card.setLayout(layout);
        label = Layouts.wide(new Widgets(workbench.theme()).label(card, "", ink));
        Layouts.show(card, false);
    }

    ToolButton button(Icon icon, String text, String action) {
        ((GridLayout) card.getLayout()).numColumns++;
        return new ToolButton(card, workbench.theme(), icon, text, text, () -> workbench.run(action));
    }

    /** An empty text hides it. */
    void say(String text) {
        if (!Widgets.plain(text).equals(label.getText())) {
            label.setText(Widgets.plain(text));
            label.requestLayout();
        }
        Layouts.show(card, !text.isEmpty());
    }
}
