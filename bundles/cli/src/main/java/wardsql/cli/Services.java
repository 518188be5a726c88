package wardsql.cli;

import java.util.List;
import java.util.function.Supplier;
import wardsql.api.agent.HttpTransport;
import wardsql.api.agent.StreamTransport;
import wardsql.api.agent.Toolbox;
import wardsql.api.owner.AgentTokens;
import wardsql.api.owner.Connections;
import wardsql.api.owner.History;
import wardsql.api.owner.Plugins;
import wardsql.api.owner.Profiles;
import wardsql.api.owner.Seal;
import wardsql.api.owner.Settings;
import wardsql.api.tool.ResourceProvider;

/** What commands work with. A transport is looked up when it is needed, since its bundle may come and go. */
record Services(
        Toolbox toolbox,
        Connections connections,
        AgentTokens tokens,
        Settings settings,
        History history,
        Plugins plugins,
        Profiles profiles,
        Seal seal,
        Supplier<List<ResourceProvider>> resources,
        Supplier<StreamTransport> stdio,
        Supplier<HttpTransport> http) {}
