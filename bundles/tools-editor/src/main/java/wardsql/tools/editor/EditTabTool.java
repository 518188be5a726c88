package wardsql.tools.editor;

import java.util.List;
import java.util.Optional;
import wardsql.api.tool.Describe;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.ui.AgentText;
import wardsql.ui.PageEvent;
import wardsql.ui.SharedNotebook;
import wardsql.ui.SharedTab;

/** Changes a tab's text, unless the user has since the agent read it. */
final class EditTabTool extends WindowTool<EditTabTool.Arguments> {
    record Arguments(
            String tab,
            Integer revision,
            String text,

            @Describe("The part to replace; must occur once. Default: all")
            Optional<String> old,

            @Describe("In a notebook") Optional<String> cell,

            @Describe("sql or markdown: add such a cell, after cell or last")
            Optional<String> add) {}

    EditTabTool(Desk desk) {
        super(
                desk,
                "edit_tab",
                Arguments.class,
                EDITS,
                "Replace text in a tab, unless it has changed since that revision. The user can undo it.");
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        Levels levels = Levels.of(context);
        String text = AgentText.checked(arguments.text());
        return desk.get(() -> {
            Tab tab = desk.tab(levels, Optional.of(arguments.tab()));
            tab.requireRevision(desk.workbench, arguments.revision());
            if (arguments.add().isPresent()) {
                return add(tab, arguments, context);
            } else if (arguments.cell().isEmpty() && tab.shared().notebook().isPresent()) {
                throw invalid("The tab is a notebook. Give cell or add.");
            }
            SharedTab target = arguments.cell().map(id -> tab.cell(id).tab()).orElse(tab.shared());
            TextChange change = TextChange.of(target.text(), arguments.old(), text);
            if (!change.isEmpty()) {
                desk.workbench.openBehind(tab.page());
                String before = tab.shared().text();
                int offset = arguments.cell().map(id -> tab.cell(id).start()).orElse(0);
                target.replace(change.start(), change.end(), change.text());
                desk.workbench.announce(new PageEvent.Edited(
                        tab.page(),
                        Desk.agent(context),
                        before,
                        offset + change.start(),
                        offset + change.end(),
                        change.text()));
                desk.tell(context, "edited " + tab.state().title() + ". Undo reverts it.");
            }
            return ToolResult.text("{\"revision\":" + tab.shared().state().revision() + "}");
        });
    }

    private ToolResult add(Tab tab, Arguments arguments, ToolContext context) {
        SharedNotebook notebook =
                tab.shared().notebook().orElseThrow(() -> invalid("The tab is not a notebook, so it has no cells."));
        String type = arguments
                .add()
                .filter(List.of(SharedNotebook.SQL, SharedNotebook.MARKDOWN)::contains)
                .filter(unused -> arguments.old().isEmpty())
                .orElseThrow(() -> invalid("add is sql or markdown, and goes without old."));
        int index = arguments
                .cell()
                .map(id -> tab.cells().indexOf(tab.cell(id)) + 1)
                .orElse(tab.cells().size());
        desk.workbench.openBehind(tab.page());
        String before = tab.shared().text();
        SharedNotebook.Entry previous = tab.cells().get(index - 1);
        int at = previous.start() + previous.tab().text().length();
        String id = notebook.add(index, type, arguments.text());
        String added = tab.shared()
                .text()
                .substring(at, tab.cell(id).start() + arguments.text().length());
        desk.workbench.announce(new PageEvent.Edited(tab.page(), Desk.agent(context), before, at, at, added));
        desk.tell(context, "added a cell to " + tab.state().title() + ". Undo removes it.");
        return ToolResult.text("{\"revision\":" + tab.shared().state().revision() + ",\"cell\":\"" + id + "\"}");
    }
}
