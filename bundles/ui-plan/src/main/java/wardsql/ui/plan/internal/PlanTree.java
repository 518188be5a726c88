package wardsql.ui.plan.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;
import wardsql.api.diagnosis.PlanNode;
import wardsql.sql.plan.PlanReview;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;

/** The steps of a plan, each with its bar and its figures. */
final class PlanTree {
    private static final int SHARE_COLUMN = 1;
    private static final int WIDEST_STEPS = 40;
    private static final int BAR_HEIGHT = 8;
    private static final int LONGEST_LABEL = 200;

    private final Theme theme;
    private final Explanation explanation;
    private final Optional<Shares> shares;
    private final List<Figure> figures;
    private final Tree tree;
    private final List<TreeItem> items = new ArrayList<>();

    PlanTree(Composite parent, Theme theme, Explanation explanation, Consumer<PlanNode> selected) {
        this.theme = theme;
        this.explanation = explanation;
        PlanNode root = explanation.plan().root();
        shares = Shares.of(root);
        figures = Stream.of(Figure.values())
                .filter(figure -> figure.isIn(root) && !(figure == Figure.COST && Figure.TIME.isIn(root)))
                .toList();
        tree = Widgets.named(
                theme.paint(new Tree(parent, SWT.SINGLE | SWT.FULL_SELECTION), Role.SURFACE, Role.TEXT), "Plan");
        tree.setHeaderVisible(true);
        new TreeColumn(tree, SWT.LEFT).setText("Step");
        shares.ifPresent(given -> column(given.title(), "Of this step alone, without the steps below", 17));
        figures.forEach(figure -> column(
                figure.title,
                figure.meaning,
                3
                        + root.steps().stream()
                                .mapToInt(step -> figure.of(step).length() + 1)
                                .reduce(figure.title.length(), Math::max)));

        tree.setRedraw(false);
        fill(new TreeItem(tree, SWT.NONE), root);
        items.forEach(item -> item.setExpanded(true));
        tree.setRedraw(true);

        theme.follow(tree, this::colour);
        tree.addListener(SWT.Resize, event -> fitSteps());
        tree.addListener(SWT.PaintItem, this::paintBar);
        tree.addListener(SWT.Selection, event -> {
            if (event.item != null) {
                selected.accept((PlanNode) event.item.getData());
            }
        });
    }

    private void column(String title, String meaning, int characters) {
        TreeColumn column = new TreeColumn(tree, SWT.RIGHT);
        column.setText(title);
        column.setToolTipText(meaning);
        column.setWidth(Layouts.characters(tree, characters));
    }

    private void fill(TreeItem item, PlanNode step) {
        List<String> cells = new ArrayList<>(List.of(Widgets.oneLine(step.operation(), LONGEST_LABEL)));
        shares.ifPresent(given -> cells.add(given.percent(step)));
        figures.forEach(figure -> cells.add(figure.of(step)));
        item.setText(cells.toArray(String[]::new));
        item.setData(step);
        items.add(item);
        step.children().forEach(child -> fill(new TreeItem(item, SWT.NONE), child));
    }

    private void fitSteps() {
        int others = Stream.of(tree.getColumns())
                .skip(1)
                .mapToInt(TreeColumn::getWidth)
                .sum();
        tree.getColumn(0)
                .setWidth(Math.max(
                        Layouts.characters(
                                tree,
                                Math.min(
                                        WIDEST_STEPS,
                                        characters(explanation.plan().root()))),
                        tree.getClientArea().width - others - Layouts.GAP));
    }

    /** The width that a step and those below it need, with their icons and indents. */
    private static int characters(PlanNode step) {
        return step.children().stream()
                .mapToInt(child -> 3 + characters(child))
                .reduce(step.operation().length() + 8, Math::max);
    }

    private void colour() {
        tree.setHeaderBackground(theme.color(Role.PANEL));
        tree.setHeaderForeground(theme.color(Role.MUTED));
        for (TreeItem item : items) {
            PlanNode step = (PlanNode) item.getData();
            item.setImage(alarm(step)
                    .map(role -> theme.icon(Icon.WARNING, role))
                    .orElseGet(() -> theme.icon(icon(step), Role.MUTED)));
        }
    }

    private Optional<Role> alarm(PlanNode step) {
        return explanation.hotspotsAt(step).stream()
                .map(PlanReview.Hotspot::risk)
                .max(Comparator.naturalOrder())
                .map(Findings::role);
    }

    private static Icon icon(PlanNode step) {
        return switch (step.kind()) {
            case SCAN -> Icon.TABLE;
            case LOOKUP -> Icon.KEY;
            case JOIN -> Icon.LINK;
            case SORT -> Icon.FORMAT;
            case COLLECT -> Icon.SCHEMA;
            case LIMIT, OTHER -> Icon.DOT;
        };
    }

    private void paintBar(Event event) {
        if (event.index != SHARE_COLUMN || shares.isEmpty() || !(event.item.getData() instanceof PlanNode step)) {
            return;
        }
        shares.get().at(step).ifPresent(share -> {
            Rectangle cell = ((TreeItem) event.item).getBounds(SHARE_COLUMN);
            int width = Math.max(0, cell.width - Layouts.characters(tree, 8));
            int top = event.y + (event.height - BAR_HEIGHT) / 2;
            event.gc.setAntialias(SWT.ON);
            event.gc.setBackground(theme.color(Role.LINE));
            event.gc.fillRoundRectangle(cell.x + Layouts.TIGHT, top, width, BAR_HEIGHT, Layouts.TIGHT, Layouts.TIGHT);
            event.gc.setBackground(theme.color(alarm(step).orElse(Role.ACCENT)));
            int filled = (int) Math.round(width * share);
            if (filled > 0) {
                event.gc.fillRoundRectangle(
                        cell.x + Layouts.TIGHT,
                        top,
                        filled,
                        BAR_HEIGHT,
                        Math.min(filled, Layouts.TIGHT),
                        Layouts.TIGHT);
            }
        });
    }
}
