package wardsql.ui.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import wardsql.api.engine.LexicalRule;
import wardsql.ui.Colouring;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.WrappingColumn;

/** A block of code, under a bar with its language and buttons. */
final class CodeBox extends Composite {
    private final Theme theme;
    private final Label language;
    private final RichText text;

    CodeBox(Composite parent, Theme theme, List<CodeButton> buttons) {
        super(parent, SWT.NONE);
        this.theme = theme;
        setLayout(new WrappingColumn(1, 1));
        theme.paint(this, Role.LINE, Role.TEXT);
        Composite bar = theme.paint(Layouts.box(this, buttons.size() + 1, 2, 0), Role.PANEL, Role.MUTED);
        ((GridLayout) bar.getLayout()).marginLeft = Layouts.GAP - 2;
        language = Layouts.wide(theme.paint(new Label(bar, SWT.NONE), Role.PANEL, Role.MUTED));
        text = theme.paint(new RichText(this, theme, SWT.WRAP), Role.STRIPE, Role.TEXT);
        text.setMargins(Layouts.GAP, Layouts.GAP, Layouts.GAP, Layouts.TIGHT);
        for (CodeButton button : buttons) {
            theme.paint(
                            new ToolButton(
                                    bar,
                                    theme,
                                    button.icon(),
                                    button.text(),
                                    button.tooltip(),
                                    () -> button.use().accept(text.getText())),
                            Role.PANEL,
                            Role.TEXT)
                    .setRole(Role.MUTED);
        }
    }

    /** Returns the control whose size may have changed. */
    Control show(Block.Code code, Set<LexicalRule> rules) {
        language.setText(Widgets.plain(Widgets.oneLine(code.language(), 20)));
        text.setFont(theme.code());
        text.setMarginColor(theme.color(Role.STRIPE));
        text.show(Rich.plain(code.text()));
        if (code.isSql()) {
            List<StyleRange> ranges = new ArrayList<>();
            Colouring.of(code.text(), rules)
                    .paint(
                            0,
                            code.text().length(),
                            (start, end, role) ->
                                    ranges.add(new StyleRange(start, end - start, theme.color(role), null)));
            text.setStyleRanges(ranges.toArray(StyleRange[]::new));
        }
        return text;
    }
}
