package wardsql.tools.editor;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.ui.Widgets;

/** Lists the tabs on the caller's connections. */
final class ListTabsTool extends WindowTool<ListTabsTool.Arguments> {
    record Arguments() {}

    ListTabsTool(Desk desk) {
        super(
                desk,
                "list_tabs",
                Arguments.class,
                Hints.READS,
                "List the SQL tabs that the user has open in the wardsql window.");
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        Levels levels = Levels.of(context);
        return context.list(
                List.of("tab", "title", "connection", "state"), desk.get(() -> rows(desk.tabs(levels))), List.of());
    }

    static List<List<String>> rows(List<Tab> tabs) {
        return tabs.stream()
                .map(tab -> List.of(
                        tab.id(),
                        Widgets.oneLine(tab.state().title(), 200),
                        tab.connection(),
                        Stream.of(
                                        tab.shared().notebook().isPresent() ? "notebook" : "",
                                        tab.inFront() ? "in front" : "",
                                        tab.transaction().isEmpty() ? "" : "transaction " + tab.transaction())
                                .filter(part -> !part.isEmpty())
                                .collect(joining(", "))))
                .toList();
    }
}
