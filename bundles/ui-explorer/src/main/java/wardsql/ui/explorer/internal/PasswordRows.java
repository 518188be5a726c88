package wardsql.ui.explorer.internal;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import wardsql.api.owner.PasswordSource;
import wardsql.ui.Layouts;

/** Where the password comes from, and the password itself or the name of that place. */
final class PasswordRows {
    private static final List<PasswordSource.Kind> SOURCES = List.of(
            PasswordSource.Kind.KEYCHAIN,
            PasswordSource.Kind.STORED,
            PasswordSource.Kind.VARIABLE,
            PasswordSource.Kind.COMMAND,
            PasswordSource.Kind.FILE,
            PasswordSource.Kind.NONE);

    private final PasswordSource saved;
    private final Text password;
    private final Text reference;
    private final Combo source;

    PasswordRows(FormRows rows, PasswordSource saved) {
        this.saved = saved;
        Composite row = rows.row("Password", 2);
        // Two fields, so that a change of source never uncovers a password.
        password = FormRows.text(row, "Password", "", SWT.PASSWORD);
        reference = FormRows.text(row, "Variable, command or file", "", SWT.NONE);
        reference.setText(ConnectionForm.isKept(saved.kind()) ? "" : saved.reference());
        source = FormRows.choice(
                row,
                "Source of the password",
                SOURCES.stream().map(PasswordRows::title).toList());
        source.addListener(SWT.Selection, event -> choose(source()));
        choose(saved.equals(PasswordSource.NONE) ? PasswordSource.Kind.KEYCHAIN : saved.kind());
    }

    PasswordSource.Kind source() {
        return SOURCES.get(source.getSelectionIndex());
    }

    String secret() {
        return (ConnectionForm.isKept(source()) ? password : reference).getText();
    }

    /** Takes a URL's password. One that was meant for another URL goes. */
    void take(Optional<String> given) {
        password.setText(given.orElse(""));
        if (given.isPresent() && !ConnectionForm.isKept(source())) {
            choose(PasswordSource.Kind.KEYCHAIN);
        }
    }

    void focus() {
        Text field = ConnectionForm.isKept(source()) ? password : reference;
        field.setFocus();
        field.selectAll();
    }

    void choose(PasswordSource.Kind kind) {
        source.select(SOURCES.indexOf(kind));
        Layouts.show(password, ConnectionForm.isKept(kind));
        Layouts.show(reference, !ConnectionForm.isKept(kind));
        reference.setEnabled(kind != PasswordSource.Kind.NONE);
        String hint =
                switch (kind) {
                    case KEYCHAIN, STORED ->
                        kind == saved.kind() ? "Saved; type to replace it" : "If the database needs one";
                    case VARIABLE -> "The environment variable's name";
                    case COMMAND -> "A command that prints it";
                    case FILE -> "The path of a file that holds it";
                    case NONE -> ConnectionForm.isKept(saved.kind()) ? "The saved one will be deleted" : "";
                };
        password.setMessage(hint);
        reference.setMessage(hint);
    }

    private static String title(PasswordSource.Kind kind) {
        return switch (kind) {
            case KEYCHAIN -> "Keep in the keychain";
            case STORED -> "Keep in a file, unencrypted";
            case VARIABLE -> "Read from a variable";
            case COMMAND -> "Read from a command";
            case FILE -> "Read from a file";
            case NONE -> "No password";
        };
    }
}
