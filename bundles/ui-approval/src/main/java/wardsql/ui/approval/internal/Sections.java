package wardsql.ui.approval.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import wardsql.api.policy.Preview;
import wardsql.api.policy.Visible;
import wardsql.api.policy.Wording;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;

/** The parts of a request, one below the other. Each is as high as its content up to a limit, and then scrolls. */
final class Sections {
    private static final int LONGEST_PROSE = 600;

    private final Composite body;
    private final Theme theme;
    private final Widgets widgets;
    private final int width;

    Sections(Composite body, Theme theme, int width) {
        this.body = body;
        this.theme = theme;
        this.width = width;
        widgets = new Widgets(theme);
    }

    void warnings(List<String> sentences) {
        if (!sentences.isEmpty()) {
            String text = sentences.stream()
                    .map(sentence -> (sentences.size() > 1 ? "•  " : "") + sentence)
                    .collect(joining("\n"));
            prose(body, "Warnings", text, 6, Role.WARNING_SURFACE);
        }
    }

    void reason(String reason) {
        if (!reason.isBlank()) {
            Composite section = section(false);
            caption(section, "Reason", "In the agent's own words, not checked.");
            prose(section, "Reason", Visible.text(reason), 3, Role.SURFACE);
        }
    }

    void change(String text) {
        if (text.length() > LONGEST_PROSE) {
            code("Change", text, 14);
        } else {
            prose(body, "Change", text, 14, Role.SURFACE);
        }
    }

    void code(String title, String text, int mostLines) {
        if (!text.isEmpty()) {
            Composite section = section(true);
            Label remark = caption(section, title, "");
            new CodeText(section, theme, text, remark).fit(title, width, mostLines);
        }
    }

    void preview(Preview preview) {
        Composite section = section(false);
        if (preview instanceof Preview.Rows rows) {
            caption(section, "Preview", Wording.preview(rows) + " If the write finds other rows, it is rolled back.");
            if (!rows.sample().isEmpty()) {
                SampleTable.create(section, theme, rows);
            }
        } else {
            caption(section, "No preview", Wording.preview(preview));
        }
    }

    private Composite section(boolean grows) {
        Composite section = Layouts.box(body, 1, 0, Layouts.TIGHT);
        section.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, grows));
        return section;
    }

    /** Returns the remark's label. */
    private Label caption(Composite section, String title, String remark) {
        Composite caption = Layouts.box(section, 2, 0, Layouts.GAP);
        widgets.heading(caption, title).setLayoutData(new GridData(SWT.BEGINNING, SWT.BEGINNING, false, false));
        return Layouts.wide(widgets.label(caption, remark, Role.MUTED));
    }

    private void prose(Composite parent, String name, String text, int mostLines, Role surface) {
        StyledText prose = new StyledText(parent, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        Widgets.named(theme.paint(prose, surface, Role.TEXT), name);
        prose.setAlwaysShowScrollBars(false);
        prose.setMargins(Layouts.GAP, Layouts.GAP, Layouts.GAP, Layouts.GAP);
        prose.setText(text);
        GridData data = new GridData(SWT.FILL, SWT.FILL, true, false);
        data.widthHint = 0;
        int wanted = prose.computeSize(width - 2 * Layouts.MARGIN, SWT.DEFAULT).y - 2 * Layouts.GAP;
        // Half a line shows that there is more.
        data.heightHint = Math.min(wanted, prose.getLineHeight() * (2 * mostLines + 1) / 2);
        prose.setLayoutData(data);
    }
}
