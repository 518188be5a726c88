package wardsql.ui.editor.internal;

import static java.util.stream.Collectors.joining;

import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.ui.Part;
import wardsql.ui.SharedNotebook;
import wardsql.ui.SharedTab;
import wardsql.ui.editor.internal.ipynb.Cell;
import wardsql.ui.editor.internal.text.Span;

/** A notebook as agents work on it. As one text, it is its cells, each under a line that names it. */
record SharedCells(NotebookPage page) implements SharedTab, SharedNotebook {
    private static final String HEADING = "-- %% ";

    /** A cell, and where its text stands in the whole. */
    private record Placed(NotebookCell cell, int start) {
        int end() {
            return start + cell.text().length();
        }
    }

    private List<Placed> placed() {
        List<Placed> all = new ArrayList<>();
        int offset = 0;
        for (NotebookCell cell : page.cells().all()) {
            Placed next = new Placed(cell, offset + heading(cell).length());
            all.add(next);
            offset = next.end() + 1;
        }
        return all;
    }

    @Override
    public Optional<SharedNotebook> notebook() {
        return Optional.of(this);
    }

    @Override
    public List<SharedNotebook.Entry> cells() {
        return placed().stream().map(this::entry).toList();
    }

    private SharedNotebook.Entry entry(Placed placed) {
        NotebookCell cell = placed.cell();
        return new SharedNotebook.Entry(
                cell.content().id(),
                type(cell),
                placed.start(),
                cell.equals(page.cells().current()),
                !cell.content().outputs().isEmpty(),
                shared(cell));
    }

    @Override
    public String add(int index, String type, String text) {
        page.checkRoomFor(text.length());
        return page.cells()
                .add(index, Cell.of(type.equals(SQL) ? Cell.Kind.SQL : Cell.Kind.MARKDOWN, text))
                .content()
                .id();
    }

    private static String type(NotebookCell cell) {
        return cell.content().kind().name().toLowerCase(Locale.ROOT);
    }

    private SharedTab shared(NotebookCell cell) {
        return new SharedEditor(page, cell);
    }

    private SharedTab current() {
        return shared(page.cells().current());
    }

    private static String heading(NotebookCell cell) {
        return HEADING + type(cell) + " cell " + cell.content().id() + "\n";
    }

    @Override
    public String text() {
        return page.cells().all().stream()
                .map(cell -> heading(cell) + cell.text())
                .collect(joining("\n"));
    }

    @Override
    public State state() {
        int offset = placed().get(page.cells().index()).start();
        State cell = current().state();
        int lines = page.cells().all().stream()
                        .limit(page.cells().index())
                        .mapToInt(above -> 2 + lineEnds(above.text()))
                        .sum()
                + 1;
        return new State(
                cell.title(),
                cell.connection(),
                page.revision(),
                lines + cell.line(),
                offset + cell.selectionStart(),
                offset + cell.selectionEnd(),
                cell.session());
    }

    private static int lineEnds(String text) {
        return (int) text.chars().filter(character -> character == '\n').count();
    }

    /** The part lies within one cell; or is a whole cell with its heading, which is then deleted. */
    @Override
    public void replace(int start, int end, String text) {
        for (Placed each : placed()) {
            if (start >= each.start() && end <= each.end()) {
                each.cell().replace(new Span(start - each.start(), end - each.start()), text);
                return;
            } else if (text.isEmpty()
                    && page.isIdle()
                    && end == each.end()
                    && start == each.start() - heading(each.cell()).length() - 1) {
                page.cells().delete(each.cell());
                return;
            }
        }
        throw new Failure(
                ErrorCode.CONFLICT,
                "The notebook is running, or that change is not within one cell. Use Undo in the notebook.");
    }

    @Override
    public void mark(int start, int end) {
        for (Placed each : placed()) {
            int from = Math.max(start, each.start());
            int to = Math.min(end, each.end());
            if (from < to || each.cell().isCreated()) {
                shared(each.cell()).mark(from - each.start(), Math.max(from, to) - each.start());
            }
        }
    }

    /** Only the one at a place, which its cell bounds. */
    @Override
    public List<Statement> statements(String text, int start, int end, List<@Nullable Object> parameters) {
        if (end > start) {
            throw needsCell();
        }
        int from = text.lastIndexOf("\n" + HEADING, start - 1) + 1;
        int to = text.indexOf("\n" + HEADING, start);
        // Blanks keep the offsets and the line numbers.
        String alone =
                text.substring(0, from).replaceAll("[^\\n]", " ") + text.substring(from, to < 0 ? text.length() : to);
        return SharedEditor.statementsOf(page, alone, start, end, parameters);
    }

    @Override
    public Run begin(String agent, List<Statement> statements, Cancellation stop) {
        throw needsCell();
    }

    private static Failure needsCell() {
        return new Failure(ErrorCode.INVALID_ARGUMENT, "The tab is a notebook. Give a cell.");
    }

    @Override
    public void showOutput(String title, Part part) {
        page.showOutput(title, part);
    }

    @Override
    public Optional<LastRun> lastRun() {
        return page.lastRun().flatMap(cell -> shared(cell).lastRun());
    }

    @Override
    public Output output() {
        return page.cells().all().stream().allMatch(cell -> cell.output() == Output.NOTHING)
                ? Output.NOTHING
                : Output.OTHER;
    }

    @Override
    public void endTransaction(boolean commit, String agent, Consumer<Optional<Failure>> done) {
        current().endTransaction(commit, agent, done);
    }
}
