package wardsql.ui.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import wardsql.api.engine.LexicalRule;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.WrappingColumn;

/**
 * Markdown on {@link Role#SURFACE}, as selectable text. It loads nothing: HTML stays text, an image is only named, and a
 * link shows its address. It does not scroll, so give it a width and the height that it then asks for, as a
 * {@link WrappingColumn} does.
 */
public final class MarkdownView extends Composite {
    private final Theme theme;
    private final List<CodeButton> buttons;
    private final List<Control> controls = new ArrayList<>();
    private List<Block> blocks = List.of();
    private Set<LexicalRule> rules = Set.of();

    public MarkdownView(Composite parent, Theme theme, List<CodeButton> buttons) {
        super(parent, SWT.NONE);
        this.theme = theme;
        this.buttons = List.copyOf(buttons);
        setLayout(new WrappingColumn(0, Layouts.GAP));
        theme.paint(this, Role.SURFACE, Role.TEXT);
        theme.follow(this, this::refresh);
    }

    /** The dialect by which SQL is coloured. */
    public void setRules(Set<LexicalRule> newRules) {
        if (!rules.equals(newRules)) {
            rules = newRules;
            refresh();
        }
    }

    /** Touches only the blocks that differ, so it can be called for each piece of a stream. */
    public void setText(String markdown) {
        show(Blocks.of(markdown), false);
    }

    /** Shows one block of code in place of Markdown. */
    public void setCode(String language, String code) {
        show(List.of(new Block.Code(language, code)), false);
    }

    /** Shows a table of plain text in place of Markdown. The first row is the header, and has a cell or more. */
    public void setTable(List<List<String>> rows) {
        show(
                List.of(new Block.Grid(rows.stream()
                        .map(row -> row.stream()
                                .map(cell -> Rich.plain(cell.replaceAll("\\s", " ")))
                                .toList())
                        .toList())),
                false);
    }

    private void refresh() {
        show(blocks, true);
    }

    private void show(List<Block> fresh, boolean all) {
        int kept = 0;
        while (kept < Math.min(blocks.size(), fresh.size())
                && blocks.get(kept).getClass().equals(fresh.get(kept).getClass())) {
            kept++;
        }
        while (controls.size() > kept) {
            controls.remove(controls.size() - 1).dispose();
            requestLayout();
        }
        for (int i = 0; i < fresh.size(); i++) {
            if (i >= kept) {
                controls.add(create(fresh.get(i)));
            }
            if (all || i >= kept || !blocks.get(i).equals(fresh.get(i))) {
                fill(controls.get(i), fresh.get(i)).requestLayout();
            }
        }
        blocks = fresh;
    }

    private Control create(Block block) {
        if (block instanceof Block.Code) {
            return new CodeBox(this, theme, buttons);
        }
        return theme.paint(
                block instanceof Block.Grid ? new GridText(this, theme) : new RichText(this, theme, SWT.WRAP),
                Role.SURFACE,
                Role.TEXT);
    }

    private Control fill(Control control, Block block) {
        if (block instanceof Block.Code code) {
            return ((CodeBox) control).show(code, rules);
        } else if (block instanceof Block.Grid grid) {
            ((GridText) control).show(grid);
        } else {
            ((RichText) control).show((Block.Prose) block);
        }
        return control;
    }
}
