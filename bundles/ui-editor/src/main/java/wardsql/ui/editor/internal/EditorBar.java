package wardsql.ui.editor.internal;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.ActionButtons;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.editor.internal.run.TabSession;

/** The bar above a tab's text: where it runs, what it is doing, and whether a transaction is open. */
final class EditorBar {
    private static final int TICK_MILLIS = 200;
    private static final int ROOMY = 620;
    private static final int ROOMY_FOR_CELLS = 900;

    private final Theme theme;
    private final TabSession session;
    private final EditorPage page;
    private final Composite bar;
    private final Composite stripe;
    private final ToolButton target;
    private final ToolButton run;
    private final ToolButton runAll;
    private final ToolButton cancel;
    private final CLabel status;
    private final ToolButton autoCommit;
    private final Composite transaction;
    private final Composite failedTransaction;
    private final Runnable tick;
    private String outcome = "";

    EditorBar(Composite parent, Workbench workbench, EditorPage page) {
        this.page = page;
        session = page.session();
        theme = workbench.theme();
        bar = theme.paint(Layouts.box(parent, 10, Layouts.TIGHT, Layouts.TIGHT), Role.PANEL, Role.TEXT);
        target = button(bar, workbench, Icon.DATABASE, "", "editor.connection");
        run = button(bar, workbench, Icon.RUN, "Run", "editor.run");
        run.setRole(Role.SUCCESS);
        cancel = button(bar, workbench, Icon.STOP, "Cancel", "editor.cancel");
        cancel.setRole(Role.DANGER);
        runAll = button(bar, workbench, Icon.RUN_ALL, "", "editor.runAll");
        button(bar, workbench, Icon.PLAN, "", "plan.explain");
        button(bar, workbench, Icon.FORMAT, "", "editor.format");
        theme.paint(
                new ActionButtons(bar, workbench, ActionButtons.STATEMENT, Icon.BOLT, action -> ""),
                Role.PANEL,
                Role.TEXT);
        status = theme.paint(new CLabel(bar, SWT.RIGHT), Role.PANEL, Role.MUTED);
        GridData rest = new GridData(SWT.FILL, SWT.CENTER, true, false);
        rest.widthHint = 0;
        status.setLayoutData(rest);
        autoCommit = button(bar, workbench, Icon.CHECK, "", "editor.autoCommit");
        theme.paint(
                new ActionButtons(bar, workbench, ActionButtons.CHAT, Icon.AGENT, action -> "AI"),
                Role.PANEL,
                Role.TEXT);
        transaction = banner(
                parent,
                "A transaction is open. It keeps its locks until you end it.",
                Role.WARNING_SURFACE,
                Role.WARNING);
        button(transaction, workbench, Icon.CHECK, "Commit", "editor.commit");
        button(transaction, workbench, Icon.UNDO, "Roll back", "editor.rollBack");
        failedTransaction = banner(
                parent,
                "The transaction has failed. It runs nothing more until you roll it back.",
                Role.DANGER_SURFACE,
                Role.DANGER);
        button(failedTransaction, workbench, Icon.UNDO, "Roll back", "editor.rollBack");
        stripe = new Composite(parent, SWT.NO_FOCUS);
        stripe.setEnabled(false);
        GridData thin = new GridData(SWT.FILL, SWT.CENTER, true, false);
        thin.heightHint = 2;
        stripe.setLayoutData(thin);
        tick = this::showStatus;
        theme.follow(bar, this::update);
        bar.addListener(SWT.Resize, event -> fit());
    }

    private static ToolButton button(Composite parent, Workbench workbench, Icon icon, String text, String action) {
        return new ToolButton(
                parent, workbench.theme(), icon, text, workbench.describe(action), () -> workbench.run(action));
    }

    private Composite banner(Composite parent, String text, Role surface, Role ink) {
        Composite banner = theme.paint(Layouts.box(parent, 3, Layouts.TIGHT, Layouts.TIGHT), surface, ink);
        ((GridLayout) banner.getLayout()).marginLeft = Layouts.GAP;
        Layouts.wide(new Widgets(theme).label(banner, text, ink));
        return banner;
    }

    void addCellButtons(Workbench workbench) {
        runAll.setText("Run all");
        runAll.setToolTipText(workbench.describe("notebook.runAll"));
        ((GridLayout) bar.getLayout()).numColumns += 2;
        button(bar, workbench, Icon.ADD, "SQL", "notebook.addSql").moveAbove(status);
        button(bar, workbench, Icon.ADD, "Markdown", "notebook.addMarkdown").moveAbove(status);
    }

    void setOutcome(String text) {
        outcome = text;
        showStatus();
    }

    void update() {
        if (bar.isDisposed()) {
            return;
        }
        Optional<SavedConnection> saved = page.targets.find(page.connection());
        target.setText(
                saved.map(each -> each.name() + " · " + each.profile().name()).orElse("Choose a connection") + " ▾");
        target.setRole(saved.isEmpty() ? Role.ACCENT : saved.get().profile().isProduction() ? Role.DANGER : Role.TEXT);
        stripe.setBackground(
                saved.map(each -> theme.color(each.profile().colour())).orElse(theme.color(Role.LINE)));
        Layouts.show(run, page.isIdle());
        Layouts.show(cancel, !page.isIdle());
        runAll.setEnabled(page.isIdle());
        autoCommit.setText(session.isAutoCommit() ? "Auto-commit" : "Manual commit");
        autoCommit.setEnabled(page.isIdle() && !session.inTransaction());
        autoCommit.setRole(session.isAutoCommit() ? Role.MUTED : Role.WARNING);
        Layouts.show(transaction, session.inTransaction() && !session.isTransactionFailed());
        Layouts.show(failedTransaction, session.isTransactionFailed());
        fit();
        showStatus();
    }

    /** Beside the chat there may be no room for all the words. Manual commit keeps its own. */
    private void fit() {
        int width = bar.getClientArea().width;
        boolean narrow = width > 0 && width < (runAll.getText().isEmpty() ? ROOMY : ROOMY_FOR_CELLS);
        Stream.of(run, runAll, cancel).forEach(button -> button.setCompact(narrow));
        autoCommit.setCompact(narrow && session.isAutoCommit());
    }

    private void showStatus() {
        if (!bar.isDisposed()) {
            status.setText(Widgets.plain(session.job()
                    .map(job -> job.what() + "… " + Widgets.elapsed(job.elapsed())
                            + (page.progress().isEmpty() ? "" : " · " + page.progress()))
                    .orElse(outcome)));
            bar.getDisplay().timerExec(session.isIdle() ? -1 : TICK_MILLIS, tick);
        }
    }
}
