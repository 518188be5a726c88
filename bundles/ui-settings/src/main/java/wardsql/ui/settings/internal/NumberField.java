package wardsql.ui.settings.internal;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import wardsql.ui.Layouts;

/** A labelled whole number, which is saved on Enter and when it is left. */
final class NumberField {
    private final Text text;
    private String saved = "";

    NumberField(
            Composite parent, Form form, String label, int least, int most, Consumer<String> refuse, IntConsumer save) {
        text = form.widgets().field(parent, label, SWT.NONE);
        text.setLayoutData(new GridData(Layouts.characters(text, 7), SWT.DEFAULT));
        Runnable commit = () -> {
            String typed = text.getText().strip();
            if (typed.matches("\\d{1,9}") && Integer.parseInt(typed) >= least && Integer.parseInt(typed) <= most) {
                saved = text.getText();
                save.accept(Integer.parseInt(typed));
            } else {
                refuse.accept(label + " must be a whole number from " + least + " to " + most + ". It is still " + saved
                        + ".");
                text.setText(saved);
                text.selectAll();
            }
        };
        Form.onEnter(text, commit);
        for (int leaving : new int[] {SWT.FocusOut, SWT.Dispose}) {
            text.addListener(leaving, event -> {
                if (isEdited()) {
                    commit.run();
                }
            });
        }
    }

    /** Leaves alone what the user is typing. */
    void show(int value) {
        String shown = String.valueOf(value);
        if (!isEdited() && !shown.equals(saved)) {
            saved = shown;
            text.setText(shown);
        }
    }

    private boolean isEdited() {
        return !text.getText().equals(saved);
    }
}
