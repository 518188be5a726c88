package wardsql.ui.chat.internal;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.Optional;
import java.util.Set;
import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.Level;
import wardsql.api.Variables;
import wardsql.api.agent.Call;
import wardsql.api.agent.Toolbox;
import wardsql.api.owner.SavedConnection;
import wardsql.api.tool.Client;
import wardsql.api.tool.Content;

/** What a turn tells the model of its tab: just what {@code read_tab} gives an agent on that connection. */
record TabContext(String text, Optional<String> error) {
    /** May block. */
    static TabContext read(Toolbox toolbox, String agent, String tab, SavedConnection connection, Variables variables) {
        JsonObject arguments = new JsonObject();
        arguments.addProperty("tab", tab);
        Caller caller = new Caller("chat-sidebar", agent, Set.of(connection.name()), Level.READ, variables);
        Optional<JsonObject> seen = toolbox.call(
                        new Call(caller, new Cancellation(), Client.PLAIN), "read_tab", arguments)
                .filter(result -> !result.isError())
                .map(result -> JsonParser.parseString(
                                ((Content.Text) result.content().get(0)).text())
                        .getAsJsonObject());
        return new TabContext(
                "The user's tab is " + tab + ", on the engine " + connection.engine() + "."
                        + seen.map(json -> " read_tab gives now:\n" + json).orElse(""),
                seen.map(json -> json.get("error")).map(error -> error.getAsString()));
    }
}
