package wardsql.ui.chat.internal;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The objects that complete an {@code @}, listed above the message. The keyboard stays in the message. */
final class MentionList {
    private static final int PAUSE_MILLIS = 80;

    private final Workbench workbench;
    private final StyledText field;
    private final Table table;
    private final Function<String, Supplier<List<Mentions.Offer>>> search;
    private final Set<String> known = new LinkedHashSet<>();
    private final Runnable lookUp = this::lookUp;

    MentionList(
            Table table,
            StyledText field,
            Workbench workbench,
            Function<String, Supplier<List<Mentions.Offer>>> search) {
        this.table = Widgets.named(Layouts.wide(table), "Objects to mention");
        this.field = field;
        this.workbench = workbench;
        this.search = search;
        new TableColumn(table, SWT.NONE);
        new TableColumn(table, SWT.RIGHT);
        table.addListener(SWT.MouseUp, event -> accept());
        field.addCaretListener(event -> field.getDisplay().timerExec(PAUSE_MILLIS, lookUp));
        close();
    }

    List<String> in(String message) {
        return Mentions.in(message, known);
    }

    /** The names belong to one connection. */
    void forget() {
        known.clear();
        close();
    }

    /** Returns whether the key was meant for the list. */
    boolean takes(int key) {
        if (!table.getVisible() || typed().isEmpty()) {
            return false;
        }
        switch (key) {
            case SWT.ARROW_DOWN, SWT.ARROW_UP ->
                table.setSelection(Math.floorMod(
                        table.getSelectionIndex() + (key == SWT.ARROW_UP ? -1 : 1), table.getItemCount()));
            case SWT.CR, SWT.KEYPAD_CR, SWT.TAB -> accept();
            case SWT.ESC -> close();
            default -> {
                return false;
            }
        }
        return true;
    }

    private Optional<String> typed() {
        return field.isDisposed()
                ? Optional.empty()
                : Mentions.typedAtEndOf(field.getTextRange(0, field.getCaretOffset()));
    }

    private void lookUp() {
        Optional<String> typed = typed();
        if (typed.isPresent()) {
            workbench.background(
                    table,
                    search.apply(typed.get()),
                    offers -> {
                        offers.forEach(offer -> known.add(offer.reference()));
                        if (typed.equals(typed())) {
                            show(offers);
                        }
                    },
                    failure -> {
                        close();
                        workbench.tell(failure.getMessage());
                    });
        } else if (!table.isDisposed()) {
            close();
        }
    }

    private void show(List<Mentions.Offer> offers) {
        table.removeAll();
        for (Mentions.Offer offer : offers) {
            TableItem item = new TableItem(table, SWT.NONE);
            item.setText(new String[] {offer.reference(), offer.kind().replace('_', ' ')});
            item.setForeground(1, workbench.theme().color(Role.MUTED));
        }
        table.setSelection(0);
        int width = field.getParent().getSize().x - Layouts.TIGHT;
        table.getColumn(0).setWidth(width * 2 / 3);
        table.getColumn(1).setWidth(width / 3);
        ((GridData) table.getLayoutData()).widthHint = 0;
        Layouts.show(table, !offers.isEmpty());
        table.requestLayout();
    }

    private void accept() {
        typed().filter(unused -> table.getSelectionCount() > 0).ifPresent(typed -> {
            String name = table.getSelection()[0].getText() + " ";
            int start = field.getCaretOffset() - typed.length();
            field.replaceTextRange(start, typed.length(), name);
            field.setCaretOffset(start + name.length());
        });
        close();
        field.setFocus();
    }

    private void close() {
        Layouts.show(table, false);
    }
}
