package wardsql.ui.editor.internal.run;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.ui.FormDialog;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** Asks for the values of parameters, and remembers them for the tab's next run. */
public final class ParameterDialog {
    private static final int MOST = 20;

    private final Map<String, Entered> last = new HashMap<>();

    private enum Kind {
        TEXT("Text"),
        NUMBER("Number"),
        BOOLEAN("True or false"),
        NULL("NULL");

        final String title;

        Kind(String title) {
            this.title = title;
        }
    }

    private record Entered(String text, Kind kind) {
        @Nullable
        Object value(String name) {
            String word = text.strip();
            if (kind == Kind.NUMBER && !word.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?")) {
                throw new Failure(
                        ErrorCode.INVALID_ARGUMENT, name + " is not a number. Write it like -1234.5, or choose Text.");
            } else if (kind == Kind.BOOLEAN && !word.matches("(?i)true|false")) {
                throw new Failure(ErrorCode.INVALID_ARGUMENT, name + " is neither true nor false.");
            }
            return switch (kind) {
                case TEXT -> text;
                case NUMBER -> new BigDecimal(word);
                case BOOLEAN -> Boolean.valueOf(word);
                case NULL -> null;
            };
        }
    }

    /** The values in the order of the names, unless the user cancels. */
    public Optional<List<@Nullable Object>> ask(Workbench workbench, List<String> names) {
        if (names.isEmpty()) {
            return Optional.of(List.of());
        } else if (names.size() > MOST) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED,
                    "One run may ask for " + MOST + " parameters, and this has " + names.size()
                            + ". Run a part of it.");
        }
        FormDialog dialog = new FormDialog(workbench, "Parameters", 3);
        Widgets widgets = new Widgets(workbench.theme());
        List<Supplier<Entered>> fields = new ArrayList<>();
        for (String name : names) {
            Entered before = last.getOrDefault(name, new Entered("", Kind.TEXT));
            Text text = widgets.field(dialog.body(), name, SWT.NONE);
            text.setText(before.text());
            text.selectAll();
            if (fields.isEmpty()) {
                text.setFocus();
            }
            Combo kind = Widgets.named(new Combo(dialog.body(), SWT.READ_ONLY), "Type of " + name);
            Stream.of(Kind.values()).forEach(each -> kind.add(each.title));
            kind.setText(before.kind().title);
            fields.add(() -> new Entered(text.getText(), Kind.values()[kind.getSelectionIndex()]));
        }
        List<List<@Nullable Object>> answer = new ArrayList<>();
        dialog.cancelButton();
        dialog.defaultButton("Run", () -> {
            try {
                List<@Nullable Object> values = new ArrayList<>();
                for (int i = 0; i < names.size(); i++) {
                    Entered entered = fields.get(i).get();
                    last.put(names.get(i), entered);
                    values.add(entered.value(names.get(i)));
                }
                answer.add(values);
                dialog.close();
            } catch (Failure e) {
                dialog.notice().failure(e);
            }
        });
        dialog.open(70, 0);
        return answer.stream().findFirst();
    }
}
