package wardsql.ui.editor.internal;

import static java.util.stream.Collectors.joining;

import java.sql.Statement;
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
    @Override
    public Optional<SharedNotebook> notebook() {
        return Optional.of(this);
    }

    @Override
    public List<SharedNotebook.Entry> cells() {
        return page.cells().all().stream()
                .map(cell -> new SharedNotebook.Entry(
                        cell.content().id(),
                        type(cell),
                        cell.equals(page.cells().current()),
                        !cell.content().outputs().isEmpty(),
                        shared(cell)))
                .toList();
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
        return "-- %% " + type(cell) + " cell " + cell.content().id() + "\n";
    }

    @Override
    public String text() {
        return page.cells().all().stream()
                .map(cell -> heading(cell) + cell.text())
                .collect(joining("\n"));
    }

    @Override
    public State state() {
        int offset = heading(page.cells().current()).length();
        for (NotebookCell cell : page.cells().all().subList(0, page.cells().index())) {
            offset += heading(cell).length() + cell.text().length() + 1;
        }
        State cell = current().state();
        int lines = (int) text().substring(0, offset).lines().count();
        return new State(
                cell.title(),
                cell.connection(),
                page.revision(),
                lines + cell.line(),
                offset + cell.selectionStart(),
                offset + cell.selectionEnd(),
                cell.session());
    }

    @Override
    public void replace(int start, int end, String text) {
        int offset = 0;
        for (NotebookCell cell : page.cells().all()) {
            offset += heading(cell).length();
            if (start >= offset && end <= offset + cell.text().length()) {
                cell.replace(new Span(start - offset, end - offset), text);
                return;
            }
            offset += cell.text().length() + 1;
        }
        throw new Failure(ErrorCode.CONFLICT, "That change is not within one cell. Use Undo in the notebook.");
    }

    @Override
    public List<Statement> statements(String text, int start, int end, List<@Nullable Object> parameters) {
        throw needsCell();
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
