package wardsql.ui.explorer.internal;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import wardsql.api.Cancellation;
import wardsql.sql.Token;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The content of a {@link StructurePage}. */
final class StructurePane extends Composite {
    private static final int MOST_CHARACTERS = 300;
    private static final int MOST_COLOURED_TOKENS = 20_000;

    private static final Pattern MAY_HOLD_PASSWORD = Pattern.compile("(?i)pass|pwd|secret|://");

    private final Workbench workbench;
    private final Theme theme;
    private final Widgets widgets;
    private final StructurePage page;
    private final Label title;
    private final Label summary;
    private final ToolButton copy;
    private final Notice notice;
    private final Composite content;
    private Cancellation loading = new Cancellation();
    private String ddl = "";

    StructurePane(Composite parent, Workbench workbench, StructurePage page) {
        super(parent, SWT.NONE);
        this.workbench = workbench;
        this.page = page;
        theme = workbench.theme();
        widgets = new Widgets(theme);
        setLayout(Layouts.grid(1, 0, 0));
        setBackgroundMode(SWT.INHERIT_DEFAULT);
        theme.paint(this, Role.SURFACE, Role.TEXT);
        Composite header = Layouts.box(this, 3, Layouts.WIDE, Layouts.TIGHT);
        Composite names = Layouts.box(header, 1, 0, Layouts.TIGHT);
        title = Layouts.wide(widgets.label(names, page.object().name().name(), Role.TEXT));
        theme.follow(title, () -> title.setFont(theme.heading()));
        summary = Layouts.wide(widgets.label(names, "", Role.MUTED));
        copy = new ToolButton(header, theme, Icon.COPY, "Copy DDL", "Copy the DDL", () -> {
            Widgets.copy(this, ddl);
            workbench.tell("Copied the DDL");
        });
        new ToolButton(header, theme, Icon.REFRESH, "Refresh", "Read the structure again", this::load);
        notice = new Notice(this, theme);
        widgets.separator(this);
        content = Layouts.fill(new Composite(this, SWT.NONE));
        content.setLayout(new FillLayout());
        addListener(SWT.Dispose, event -> loading.cancel());
        load();
    }

    /** A failure can name a host or a login, and the tools hide the passwords that DDL can hold. */
    boolean isHarmless() {
        return !notice.getVisible() && !MAY_HOLD_PASSWORD.matcher(ddl).find();
    }

    private void load() {
        loading.cancel();
        Cancellation mine = new Cancellation();
        loading = mine;
        summary.setText("Loading…");
        copy.setEnabled(false);
        notice.clear();
        workbench.background(
                this,
                () -> page.services()
                        .databases()
                        .readOnly(page.connection().name(), mine)
                        .withCatalog(catalog -> Structure.read(catalog, page.object())),
                structure -> {
                    if (!mine.isCancelled()) {
                        show(structure);
                    }
                },
                failure -> {
                    if (!mine.isCancelled()) {
                        summary.setText(page.connection().name());
                        Stream.of(content.getChildren()).forEach(Control::dispose);
                        notice.failure(failure);
                    }
                });
    }

    private void show(Structure structure) {
        ddl = structure.ddl();
        copy.setEnabled(!ddl.isEmpty());
        title.setText(Widgets.plain(Widgets.oneLine(structure.name(), MOST_CHARACTERS)));
        summary.setText(Widgets.plain(
                Widgets.oneLine(page.connection().name() + " · " + structure.summary(), MOST_CHARACTERS)));
        Stream.of(content.getChildren()).forEach(Control::dispose);
        if (structure.sheets().isEmpty()) {
            code(content, structure);
        } else {
            SashForm sash = new SashForm(content, SWT.VERTICAL);
            CTabFolder tabs = widgets.tabs(sash);
            structure.sheets().forEach(sheet -> sheet(tabs, sheet));
            tabs.setSelection(0);
            code(sash, structure);
            widgets.remember(sash, workbench.preferences(), "explorer.structure.sash", 550);
        }
        layout(true, true);
    }

    private void sheet(CTabFolder tabs, Structure.Sheet sheet) {
        Table table = Widgets.named(
                widgets.table(tabs, SWT.MULTI | SWT.VIRTUAL, sheet.headers().toArray(String[]::new)), sheet.title());
        table.addListener(
                SWT.SetData,
                event -> ((TableItem) event.item)
                        .setText(sheet.rows().get(event.index).stream()
                                .map(cell -> Widgets.oneLine(cell, MOST_CHARACTERS))
                                .toArray(String[]::new)));
        table.setItemCount(sheet.rows().size());
        for (int i = 0; i < sheet.headers().size(); i++) {
            int column = i;
            int longest = Stream.concat(Stream.of(sheet.headers()), sheet.rows().stream())
                    .mapToInt(row -> row.get(column).length())
                    .max()
                    .orElse(0);
            table.getColumn(i)
                    .setWidth(Layouts.characters(
                            table, Math.min(longest, i == sheet.headers().size() - 1 ? MOST_CHARACTERS : 50) + 4));
        }
        table.addListener(SWT.KeyDown, event -> {
            if (event.stateMask == SWT.MOD1 && event.keyCode == 'c') {
                Widgets.copy(
                        table,
                        IntStream.of(table.getSelectionIndices())
                                .sorted()
                                .mapToObj(row -> sheet.rows().get(row).get(0))
                                .collect(joining("\n")));
            }
        });
        CTabItem item = new CTabItem(tabs, SWT.NONE);
        item.setText(sheet.title() + "  " + Words.number(sheet.rows().size()));
        item.setControl(table);
    }

    private void code(Composite parent, Structure structure) {
        StyledText code = Widgets.named(
                widgets.code(
                        parent,
                        ddl.isEmpty() ? "-- The engine gives no DDL for it, or this login may not see it." : ddl),
                "DDL");
        theme.follow(
                code,
                () -> code.setStyleRanges(structure.tokens().stream()
                        .limit(MOST_COLOURED_TOKENS)
                        .flatMap(token -> role(token, structure.ddl())
                                .map(role -> new StyleRange(
                                        token.start(), token.end() - token.start(), theme.color(role), null))
                                .stream())
                        .toArray(StyleRange[]::new)));
    }

    /** Databases write the keywords of their DDL in capitals. */
    private static Optional<Role> role(Token token, String text) {
        return switch (token.type()) {
            case STRING -> Optional.of(Role.STRING);
            case NUMBER -> Optional.of(Role.NUMBER);
            case WORD ->
                token.spelling(text).chars().allMatch(Character::isUpperCase)
                        ? Optional.of(Role.KEYWORD)
                        : Optional.empty();
            default -> Optional.empty();
        };
    }
}
