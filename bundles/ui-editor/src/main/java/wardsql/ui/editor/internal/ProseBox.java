package wardsql.ui.editor.internal;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;
import wardsql.ui.markdown.MarkdownView;

/** A cell's Markdown as it reads. Enter or a double click asks for its text. */
final class ProseBox extends Composite {
    private static final int LONGEST = 20_000;

    private final MarkdownView view;
    private final Listener input;

    ProseBox(Composite parent, Theme theme, String text, Runnable edit) {
        super(parent, SWT.NONE);
        GridLayout layout = Layouts.grid(1, 0, 0);
        layout.marginWidth = Layouts.MARGIN;
        layout.marginBottom = Layouts.WIDE;
        setLayout(layout);
        Layouts.wide(theme.paint(Widgets.named(this, "Markdown. Enter edits it."), Role.SURFACE, Role.TEXT));
        view = Layouts.wide(new MarkdownView(this, theme, List.of()));
        input = event -> {
            if (event.type == SWT.MouseDoubleClick || event.character == SWT.CR) {
                edit.run();
            }
        };
        setText(text);
    }

    void setText(String text) {
        view.setText(
                text.length() > LONGEST ? text.substring(0, LONGEST) + "…\n\n*Edit the cell to see the rest.*" : text);
        within(this)
                .forEach(control -> IntStream.of(SWT.MouseDoubleClick, SWT.KeyDown)
                        .forEach(type -> {
                            control.removeListener(type, input);
                            control.addListener(type, input);
                        }));
    }

    boolean holdsFocus() {
        return within(this).anyMatch(Control::isFocusControl);
    }

    private static Stream<Control> within(Control control) {
        return Stream.concat(
                Stream.of(control),
                control instanceof Composite composite
                        ? Stream.of(composite.getChildren()).flatMap(ProseBox::within)
                        : Stream.empty());
    }
}
