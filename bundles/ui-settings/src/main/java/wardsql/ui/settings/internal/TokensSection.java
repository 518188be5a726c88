package wardsql.ui.settings.internal;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import wardsql.api.owner.AgentTokens;
import wardsql.api.owner.Connections;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Reloader;
import wardsql.ui.Times;
import wardsql.ui.Workbench;
import wardsql.ui.settings.internal.ItemTable.Heading;

/** The tokens of agents that connect over HTTP. */
final class TokensSection {
    private final Workbench workbench;
    private final AgentTokens tokens;
    private final TokenDialogs dialogs;
    private final Changes changes;
    private final Reloader<List<AgentTokens.Entry>> reloader;

    TokensSection(Composite parent, Form form, AgentTokens tokens, Connections connections, HttpSwitch http) {
        this.tokens = tokens;
        workbench = form.workbench();
        dialogs = new TokenDialogs(form, tokens, http);
        Composite section = Layouts.fill(Layouts.box(parent, 1, 0, Layouts.GAP));
        ItemTable<AgentTokens.Entry> table = new ItemTable<>(
                section,
                form,
                "Tokens",
                List.of(new Heading("Token for", 28), new Heading("Connections", 47), new Heading("Created", 25)),
                TokensSection::cells,
                token -> false);
        Notice notice = new Notice(section, form.theme());
        changes = new Changes(workbench, notice);
        reloader = new Reloader<>(
                workbench,
                section,
                tokens::list,
                list -> table.show(list, "No tokens yet. Create one for each agent that connects over HTTP."),
                table.failingTo(notice));
        reloader.follow(reload -> tokens.onRevoke(revoked -> reload.run()));
        Composite buttons = Layouts.box(section, 3, 0, Layouts.GAP);
        form.button(
                buttons,
                "Create &token…",
                () -> workbench.background(
                        section, connections::list, list -> dialogs.create(list, reloader::request), notice::failure));
        Button rotate =
                form.button(buttons, "&Rotate…", () -> table.selection().ifPresent(token -> rotate(token.agent())));
        Button revoke =
                form.button(buttons, "Re&voke…", () -> table.selection().ifPresent(token -> revoke(token.agent())));
        table.followSelection(token -> {
            rotate.setEnabled(token.isPresent());
            revoke.setEnabled(token.isPresent());
        });
    }

    private void rotate(String agent) {
        if (FormDialog.ask(
                        workbench,
                        "Rotate token",
                        "Give " + agent + " a new token? The present one stops working at once, and its calls end.",
                        "Rotate")
                == 0) {
            changes.make(
                    () -> tokens.rotate(agent, workbench.owner()),
                    token -> dialogs.show(agent, token),
                    reloader::request);
        }
    }

    private void revoke(String agent) {
        if (FormDialog.ask(
                        workbench,
                        "Revoke token",
                        "Revoke the token of " + agent + "? It stops working at once, and its calls end.",
                        "Revoke")
                == 0) {
            changes.make(() -> tokens.revoke(agent), reloader::request);
        }
    }

    private static List<String> cells(AgentTokens.Entry token) {
        return List.of(
                token.agent(),
                token.connections().isEmpty() ? "All that are exposed" : String.join(", ", token.connections()),
                created(token));
    }

    private static String created(AgentTokens.Entry token) {
        try {
            return Times.brief(Instant.parse(token.created()));
        } catch (DateTimeParseException e) {
            // The file may have been edited by hand.
            return token.created();
        }
    }
}
