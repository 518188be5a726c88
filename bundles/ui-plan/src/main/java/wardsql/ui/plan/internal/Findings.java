package wardsql.ui.plan.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;
import wardsql.api.diagnosis.PlanNode;
import wardsql.sql.plan.PlanReview;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;

/** The text beside the tree: the selected step, then the hotspots with their reasons, and indexes that might help. */
final class Findings {
    private final Theme theme;
    private final Explanation explanation;
    private final StyledText text;
    private Optional<PlanNode> selected = Optional.empty();

    Findings(Composite parent, Theme theme, Explanation explanation) {
        this.theme = theme;
        this.explanation = explanation;
        text = Widgets.named(new Widgets(theme).code(parent, ""), "Hotspots");
        text.setWordWrap(true);
        text.setLineSpacing(2);
        text.setMargins(Layouts.WIDE, Layouts.GAP, Layouts.WIDE, Layouts.GAP);
        theme.follow(text, this::write);
    }

    static Role role(PlanReview.Risk risk) {
        return risk == PlanReview.Risk.HIGH ? Role.DANGER : Role.WARNING;
    }

    void select(PlanNode step) {
        selected = Optional.of(step);
        write();
    }

    private void write() {
        text.setFont(text.getParent().getFont());
        text.setText("");
        PlanReview review = explanation.review();
        List<PlanReview.Hotspot> here = selected.map(explanation::hotspotsAt).orElse(List.of());
        selected.ifPresent(step -> {
            heading(step.operation());
            step.conditions().forEach(condition -> line(condition, Role.TEXT, theme.code()));
            here.forEach(this::hotspot);
            Stream.of(Figure.values())
                    .filter(figure -> step.get(figure.measure).isPresent())
                    .forEach(figure -> note(figure.title + ": " + figure.of(step)));
            step.get(PlanNode.Measure.SCANNED_ROWS).ifPresent(rows -> note("Rows read:  " + Figure.number(rows)));
            if (step.perRow()) {
                note("Runs again for each outer row.");
            }
        });
        List<PlanReview.Hotspot> others = review.hotspots().stream()
                .filter(hotspot -> !here.contains(hotspot))
                .toList();
        if (review.hotspots().isEmpty()) {
            heading("No hotspots found");
            note("No step is known to scan a large table, loop at length, spill to disk or be badly estimated.");
        } else if (!others.isEmpty()) {
            heading(here.isEmpty() ? "Hotspots" : "Other hotspots");
            others.forEach(this::hotspot);
        }
        if (!review.unsized().isEmpty()) {
            heading("Read whole");
            note("The size is unknown until statistics are gathered: " + String.join(", ", review.unsized()) + ".");
        }
        if (!explanation.indexes().isEmpty()) {
            heading("Indexes that might help");
            explanation.indexes().forEach(index -> line(index, Role.TEXT, theme.code()));
        }
        if (Shares.of(explanation.plan().root()).isEmpty()) {
            heading("No bars");
            note("The database gave no costs or times for these steps.");
        }
    }

    private void hotspot(PlanReview.Hotspot hotspot) {
        text.setLineVerticalIndent(text.getLineCount() - 1, Layouts.TIGHT);
        line(
                (hotspot.risk() == PlanReview.Risk.HIGH ? "High risk. " : "") + hotspot.finding(),
                role(hotspot.risk()),
                text.getFont());
        if (!hotspot.advice().isEmpty()) {
            note(hotspot.advice());
        }
    }

    private void heading(String title) {
        if (text.getCharCount() > 0) {
            text.append("\n");
        }
        line(title, Role.TEXT, theme.bold());
    }

    private void note(String note) {
        line(note, Role.MUTED, text.getFont());
    }

    private void line(String line, Role role, Font font) {
        StyleRange style = new StyleRange(text.getCharCount(), line.length(), theme.color(role), null);
        style.font = font;
        text.append(line + "\n");
        text.setStyleRange(style);
    }
}
