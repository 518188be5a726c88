package wardsql.ui.approval.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.LineStyleEvent;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import wardsql.api.policy.Visible;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;

/** SQL or parameters, broken to the width at hand. The control's own wrapping would lay out all of a huge text at once. */
final class CodeText {
    private static final int FEWEST_COLUMNS = 20;

    /** Words are coloured wherever they stand, so that a colour never claims that something is only a comment. */
    private static final Pattern STYLED = Pattern.compile("(?<mark>" + Visible.OPEN + "[^" + Visible.CLOSE + "]*"
            + Visible.CLOSE + "?)|(?<continued>^" + Visible.CONTINUED + ")"
            + "|(?i)\\b(?:(?<grave>DROP|TRUNCATE|DELETE|GRANT|REVOKE|CASCADE)|INSERT|UPDATE|MERGE|CREATE|ALTER|SELECT|WITH|CALL|DO"
            + "|TABLE|INDEX|VIEW|INTO|VALUES|SET|FROM|WHERE|JOIN|ON|AND|OR|NOT|IN|IS|NULL|AS|RETURNING)\\b");

    private final Theme theme;
    private final String text;
    private final Label remark;
    private final StyledText code;
    private int columns;

    CodeText(Composite parent, Theme theme, String text, Label remark) {
        this.theme = theme;
        this.text = text;
        this.remark = remark;
        code = new Widgets(theme).code(parent, "");
        code.addLineStyleListener(this::style);
    }

    void fit(String name, int width, int mostLines) {
        Widgets.named(code, name);
        wrap(width);
        GridData data = new GridData(SWT.FILL, SWT.FILL, true, true);
        data.widthHint = 0;
        data.heightHint = code.getLineHeight() * Math.min(code.getLineCount(), mostLines);
        data.minimumHeight = Math.min(data.heightHint, 3 * code.getLineHeight());
        code.setLayoutData(data);
        code.addListener(SWT.Resize, event -> {
            wrap(code.getSize().x);
            boolean more = code.getLineCount() * code.getLineHeight() > code.getClientArea().height - Layouts.GAP;
            remark.setText(more ? Widgets.count(code.getLineCount(), "line") + ". Scroll to see them all." : "");
        });
        theme.follow(remark, () -> remark.setForeground(theme.color(Role.WARNING)));
    }

    private void wrap(int width) {
        GC gc = new GC(code);
        int hundred = gc.textExtent("m".repeat(100)).x;
        gc.dispose();
        int fitting = Math.max(FEWEST_COLUMNS, 100 * (width - 3 * Layouts.MARGIN) / hundred);
        if (fitting != columns) {
            columns = fitting;
            int top = code.getTopIndex();
            code.setText(Visible.wrapped(text, columns));
            code.setTopIndex(top);
        }
    }

    private void style(LineStyleEvent line) {
        List<StyleRange> ranges = new ArrayList<>();
        for (Matcher found = STYLED.matcher(line.lineText); found.find(); ) {
            boolean mark = found.group("mark") != null;
            Role ink = mark || found.group("grave") != null
                    ? Role.DANGER
                    : found.group("continued") != null ? Role.MUTED : Role.KEYWORD;
            StyleRange range = new StyleRange();
            range.start = line.lineOffset + found.start();
            range.length = found.end() - found.start();
            range.foreground = theme.color(ink);
            if (mark) {
                range.background = theme.color(Role.DANGER_SURFACE);
            }
            ranges.add(range);
        }
        line.styles = ranges.toArray(StyleRange[]::new);
    }
}
