package wardsql.ui.settings.internal;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import wardsql.api.owner.Requester;
import wardsql.api.owner.Seal;
import wardsql.ui.Action;
import wardsql.ui.Extension;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** Keeps a notice at the top of the window while edits of the stored files await the owner, and lets the owner decide. */
@Component
public final class SealNotice implements Extension {
    private static final int POLL_MILLIS = 2000;

    private final Seal seal;
    private @Nullable Composite bar;

    @Activate
    public SealNotice(@Reference Seal seal) {
        this.seal = seal;
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        return List.of(
                Action.of("seal.review", Action.AGENTS, 30, "Review edits of stored files…", () -> review(workbench)));
    }

    @Override
    public void start(Workbench workbench) {
        Composite created = workbench.newNoticeBar();
        bar = created;
        poll(workbench, created);
    }

    @Override
    public void stop() {
        if (bar != null && !bar.isDisposed()) {
            Layouts.show(bar, false);
            bar.dispose();
        }
        bar = null;
    }

    /** A file that cannot be read is reported by whatever needs it. */
    private void poll(Workbench workbench, Composite shown) {
        Runnable again = () -> shown.getDisplay().timerExec(POLL_MILLIS, () -> {
            if (!shown.isDisposed()) {
                poll(workbench, shown);
            }
        });
        workbench.background(
                shown,
                seal::status,
                status -> {
                    show(workbench, status);
                    again.run();
                },
                failure -> again.run());
    }

    private void show(Workbench workbench, Seal.Status status) {
        if (bar == null || Objects.equals(bar.getData(), status) || (status.isIntact() && bar.getData() == null)) {
            return;
        }
        bar.setData(status);
        Stream.of(bar.getChildren()).forEach(Control::dispose);
        GridLayout layout = Layouts.grid(2, Layouts.TIGHT, Layouts.GAP);
        layout.marginLeft = Layouts.GAP;
        bar.setLayout(layout);
        Theme theme = workbench.theme();
        theme.paint(bar, Role.WARNING_SURFACE, Role.WARNING).setBackgroundMode(SWT.INHERIT_DEFAULT);
        Label text = theme.paint(Layouts.wide(new Label(bar, SWT.WRAP)), Role.WARNING_SURFACE, Role.WARNING);
        text.setText(
                Widgets.plain(
                        status.problem()
                                .map(problem -> problem + " What is stored is not honoured until you confirm it.")
                                .orElse(
                                        "wardsql's files were edited on disk. What that loosened is not honoured until you confirm it.")));
        new Form(workbench).button(bar, "Review…", () -> review(workbench));
        Layouts.show(bar, !status.isIntact());
    }

    private void review(Workbench workbench) {
        workbench.background(workbench.shell(), seal::recheck, status -> {
            show(workbench, status);
            if (status.isIntact()) {
                workbench.tell("The seal is intact. Nothing awaits you.");
            } else {
                ask(workbench, status);
            }
        });
    }

    private void ask(Workbench workbench, Seal.Status status) {
        Widgets widgets = new Widgets(workbench.theme());
        FormDialog dialog = new FormDialog(workbench, "Edits of stored files", 1);
        Layouts.wide(widgets.label(
                dialog.body(),
                status.problem().orElse("Something other than wardsql edited its files, perhaps an agent.")
                        + " Confirm only what you know and want. Confirming would:",
                Role.TEXT));
        String edits = status.edits().isEmpty() ? "make a new seal" : String.join("\n\n", status.edits());
        StyledText list = Widgets.named(Layouts.fill(widgets.code(dialog.body(), edits)), "Edits");
        list.setWordWrap(true);
        ((GridData) list.getLayoutData()).heightHint = 12 * list.getLineHeight();
        Function<BiConsumer<Seal.Status, Requester>, Runnable> deciding = decision -> () -> workbench.background(
                dialog.shell(),
                () -> {
                    decision.accept(status, workbench.owner());
                    return seal.status();
                },
                now -> {
                    dialog.close();
                    show(workbench, now);
                    workbench.tell(
                            now.isIntact()
                                    ? "The seal is intact again."
                                    : "Plugins are not discarded. Remove them in the settings.");
                },
                dialog.notice()::failure);
        Button cancel = dialog.cancelButton();
        dialog.button("Discard edits", deciding.apply(seal::discard))
                .setEnabled(status.problem().isEmpty());
        dialog.button("Confirm", deciding.apply(seal::confirm));
        dialog.shell().setDefaultButton(cancel);
        cancel.setFocus();
        dialog.open(90, 0);
    }
}
