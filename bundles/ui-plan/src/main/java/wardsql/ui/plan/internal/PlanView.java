package wardsql.ui.plan.internal;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.tool.GatedDatabase;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The Plan tab: it asks for one statement's plan, and shows the wait, the plan or the failure. */
final class PlanView {
    private static final int TICK_MILLIS = 100;

    private final Workbench workbench;
    private final Widgets widgets;
    private final Function<Cancellation, GatedDatabase> database;
    private final PlanRequest request;
    private final Composite root;
    private final Label status;
    private final ToolButton cancel;
    private final ToolButton explain;
    private final ToolButton analyze;
    private final ToolButton raw;
    private final Notice notice;
    private final Composite content;
    private Cancellation cancellation = new Cancellation();
    private boolean running;
    private boolean showsRaw;
    private @Nullable Explanation shown;

    PlanView(
            Composite parent,
            Workbench workbench,
            Function<Cancellation, GatedDatabase> database,
            PlanRequest request) {
        this.workbench = workbench;
        this.database = database;
        this.request = request;
        Theme theme = workbench.theme();
        widgets = new Widgets(theme);
        root = theme.paint(Layouts.box(parent, 1, 0, 0), Role.SURFACE, Role.TEXT);
        Composite bar = theme.paint(Layouts.box(root, 5, Layouts.TIGHT, Layouts.TIGHT), Role.PANEL, Role.TEXT);
        bar.setBackgroundMode(SWT.INHERIT_FORCE);
        ((GridLayout) bar.getLayout()).marginLeft = Layouts.GAP;
        status = Layouts.wide(widgets.label(bar, "", Role.MUTED));
        cancel = new ToolButton(bar, theme, Icon.STOP, "Cancel", "Stop the query", this::cancel);
        cancel.setRole(Role.DANGER);
        explain = new ToolButton(
                bar,
                theme,
                Icon.REFRESH,
                "Explain",
                "Plan this statement again, without running it",
                () -> load(false));
        analyze = new ToolButton(
                bar, theme, Icon.RUN, "Analyze", "Run this query for its actual rows and times", () -> load(true));
        raw = new ToolButton(bar, theme, Icon.CODE, "Raw", "Show the plan as the database gave it", this::toggleRaw);
        widgets.separator(root);
        notice = new Notice(root, theme);
        content = theme.paint(Layouts.fill(new Composite(root, SWT.NONE)), Role.SURFACE, Role.TEXT);
        content.setLayout(new FillLayout());
        root.addListener(SWT.Dispose, event -> cancel());
        load(request.analyze());
    }

    Control control() {
        return root;
    }

    boolean isRunning() {
        return running;
    }

    boolean hasPlan() {
        return shown != null;
    }

    void cancel() {
        cancellation.cancel();
    }

    void toggleRaw() {
        showsRaw = !showsRaw;
        render();
    }

    private void load(boolean run) {
        Cancellation own = new Cancellation();
        cancellation = own;
        running = true;
        shown = null;
        notice.clear();
        render();
        tick(run ? "Running the query… " : "Planning… ", own, System.nanoTime());
        PlanRequest asked = new PlanRequest(request.sql(), request.parameters(), run, List.of());
        workbench.background(
                root,
                () -> Explanation.of(database.apply(own), asked),
                explanation -> {
                    shown = explanation;
                    end(explanation.summary());
                },
                failure -> {
                    if (failure.code() == ErrorCode.CANCELLED) {
                        notice.info("Cancelled. Explain gives the plan without running the query.");
                    } else {
                        notice.failure(failure);
                    }
                    end("No plan");
                });
    }

    private void tick(String doing, Cancellation own, long started) {
        if (!root.isDisposed() && running && own.equals(cancellation)) {
            status.setText(
                    own.isCancelled()
                            ? "Cancelling…"
                            : doing + Widgets.elapsed(Duration.ofNanos(System.nanoTime() - started)));
            root.getDisplay().timerExec(TICK_MILLIS, () -> tick(doing, own, started));
        }
    }

    private void end(String summary) {
        running = false;
        status.setText(summary);
        render();
    }

    private void render() {
        Layouts.show(cancel, running);
        Layouts.show(explain, !running);
        Layouts.show(analyze, !running);
        Layouts.show(raw, shown != null);
        raw.setPressed(showsRaw);
        Stream.of(content.getChildren()).forEach(Control::dispose);
        Explanation explanation = shown;
        if (explanation != null && showsRaw) {
            Widgets.named(widgets.code(content, explanation.plan().raw()), "Raw plan")
                    .setWordWrap(true);
        } else if (explanation != null) {
            SashForm sash = new SashForm(content, SWT.HORIZONTAL);
            Findings findings = new Findings(sash, workbench.theme(), explanation);
            new PlanTree(sash, workbench.theme(), explanation, findings::select);
            sash.getChildren()[1].moveAbove(null);
            widgets.remember(sash, workbench.preferences(), "plan.sash", 760);
        }
        content.layout();
    }
}
