package wardsql.tools.editor;

import java.util.Optional;
import wardsql.api.tool.Describe;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.ui.AgentText;
import wardsql.ui.PageEvent;

/** Changes a tab's text, unless the user has since the agent read it. */
final class EditTabTool extends WindowTool<EditTabTool.Arguments> {
    record Arguments(
            String tab,
            Integer revision,
            String text,

            @Describe("The part to replace; must occur once. Default: all")
            Optional<String> old) {}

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
            String before = tab.shared().text();
            TextChange change = TextChange.of(before, arguments.old(), text);
            if (!change.isEmpty()) {
                desk.workbench.openBehind(tab.page());
                tab.shared().replace(change.start(), change.end(), change.text());
                desk.workbench.announce(new PageEvent.Edited(
                        tab.page(), Desk.agent(context), before, change.start(), change.end(), change.text()));
                desk.tell(context, "edited " + tab.state().title() + ". Undo reverts it.");
            }
            return ToolResult.text("{\"revision\":" + tab.shared().state().revision() + "}");
        });
    }
}
