package wardsql.ui.settings.internal;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The parts that the sections of these pages are made of. */
record Form(Workbench workbench, Widgets widgets) {
    Form(Workbench workbench) {
        this(workbench, new Widgets(workbench.theme()));
    }

    Theme theme() {
        return workbench.theme();
    }

    Composite section(Composite parent, String heading, String explanation) {
        Composite section = Layouts.box(parent, 1, 0, Layouts.GAP);
        Composite words = Layouts.box(section, 1, 0, Layouts.TIGHT);
        widgets.heading(words, heading);
        Layouts.wide(widgets.label(words, explanation, Role.MUTED));
        return section;
    }

    /** Takes a text with an ampersand before the letter that presses it with Alt. */
    Button button(Composite parent, String text, Runnable run) {
        Button button = widgets.button(parent, "", run);
        button.setText(text);
        GridData data = new GridData();
        data.widthHint =
                Math.max(Layouts.characters(button, 12), button.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + Layouts.GAP);
        button.setLayoutData(data);
        return button;
    }

    /** Radio buttons, of which the first is chosen. */
    <T> Composite choice(Composite parent, List<T> choices, Function<T, String> title, Consumer<T> chosen) {
        Composite group = new Composite(parent, SWT.NONE);
        group.setLayout(Layouts.grid(choices.size(), 0, Layouts.WIDE));
        for (T choice : choices) {
            Button radio = theme().paint(new Button(group, SWT.RADIO), Role.PANEL, Role.TEXT);
            radio.setText(Widgets.plain(title.apply(choice)));
            radio.setSelection(choice.equals(choices.get(0)));
            radio.addListener(SWT.Selection, event -> {
                if (radio.getSelection()) {
                    chosen.accept(choice);
                }
            });
        }
        return group;
    }

    /** What to give each client, with a button that copies it. */
    void clientSetup(Composite parent, Function<AgentClient, String> setup) {
        Composite bar = Layouts.box(parent, 2, 0, Layouts.GAP);
        StyledText code = Widgets.named(
                Layouts.fill(widgets.code(parent, setup.apply(AgentClient.CLAUDE_CODE))), "What to give the client");
        code.setWordWrap(true);
        GridData data = (GridData) code.getLayoutData();
        data.grabExcessVerticalSpace = false;
        data.heightHint = 3 * code.getLineHeight();
        Layouts.wide(choice(
                bar, List.of(AgentClient.values()), AgentClient::title, client -> code.setText(setup.apply(client))));
        copyButton(bar, "C&opy", code::getText);
    }

    /** It says for a moment that it has copied. */
    Button copyButton(Composite parent, String title, Supplier<String> text) {
        Button button = button(parent, title, () -> Widgets.copy(parent, text.get()));
        button.addListener(SWT.Selection, event -> {
            button.setText("Copied");
            button.getDisplay().timerExec(1500, () -> {
                if (!button.isDisposed()) {
                    button.setText(title);
                }
            });
        });
        return button;
    }

    /** Puts the focus on an area's first field or button, once its dialog is open. */
    void focusWhenShown(Control area) {
        workbench.ui(area, () -> inputs(area).findFirst().ifPresent(Control::setFocus));
    }

    private static Stream<Control> inputs(Control control) {
        return control instanceof Composite group
                ? Stream.of(group.getChildren()).flatMap(Form::inputs)
                : Stream.of(control).filter(each -> each instanceof Text || each instanceof Button);
    }

    /** Has Enter in a control do this, rather than press the dialog's default button. */
    static void onEnter(Control control, Runnable run) {
        control.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_RETURN) {
                event.doit = false;
            }
        });
        control.addListener(SWT.DefaultSelection, event -> run.run());
    }

    static void setText(Label label, String text) {
        label.setText(Widgets.plain(text));
        label.requestLayout();
    }
}
