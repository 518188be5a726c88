package wardsql.ui.explorer.internal;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import wardsql.ui.Workbench;

/** Takes a URL, which may hold a password. A pasted one never reaches the screen, and a typed one leaves it when complete. */
final class UrlField {
    private final Workbench workbench;
    private final Text url;
    private final Consumer<String> entered;
    private final Listener pasting = this::catchPaste;

    UrlField(Composite parent, Workbench workbench, Consumer<String> entered) {
        this.workbench = workbench;
        this.entered = entered;
        url = FormRows.text(parent, "URL", "Or fill in the form below", SWT.NONE);
        watchUrl();
    }

    void focus() {
        url.setFocus();
    }

    boolean hasFocus() {
        return url.isFocusControl();
    }

    /** Puts back a URL that was refused, to be corrected. */
    void restore(String text) {
        url.removeListener(SWT.Verify, pasting);
        url.insert(text);
        url.addListener(SWT.Verify, pasting);
    }

    private void catchPaste(Event event) {
        if (event.text.length() > 1 && event.text.contains(":")) {
            event.doit = false;
            String pasted = url.getText().substring(0, event.start)
                    + event.text
                    + url.getText().substring(event.end);
            workbench.ui(url, () -> read(pasted.strip()));
        }
    }

    private void watchUrl() {
        url.addListener(SWT.Verify, pasting);
        url.addListener(SWT.FocusOut, event -> workbench.ui(url, this::readTyped));
        url.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_RETURN && !url.getText().isBlank()) {
                event.doit = false;
                readTyped();
            }
        });
    }

    void readTyped() {
        if (!url.getText().isBlank()) {
            read(url.getText().strip());
        }
    }

    private void read(String text) {
        url.setText("");
        entered.accept(text);
    }
}
