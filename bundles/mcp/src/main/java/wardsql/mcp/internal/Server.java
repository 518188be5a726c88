package wardsql.mcp.internal;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import wardsql.api.Caller;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.Threads;
import wardsql.api.agent.Toolbox;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.tool.Prompt;
import wardsql.api.tool.ResourceProvider;
import wardsql.mcp.Conversation;
import wardsql.mcp.McpServer;
import wardsql.mcp.Message;

/** What all conversations share: the toolbox, and the prompts and resources as they come and go. */
@Component(service = McpServer.class)
public final class Server implements McpServer {
    final Toolbox toolbox;
    final List<Prompt> prompts = new CopyOnWriteArrayList<>();
    final List<ResourceProvider> resources = new CopyOnWriteArrayList<>();

    /** Tells the name of a list that has changed: tools, prompts or resources. */
    final Listeners<String> listChanges = new Listeners<>();

    /** Sends notifications, so that a client that does not read holds up nobody else. */
    final ExecutorService notifier = Executors.newCachedThreadPool(Threads.named("mcp-notify"));

    final JsonObject info;

    /** The members that every stateless result ends with. */
    final String statelessMembers;

    private final Registration toolChanges;

    @Activate
    public Server(@Reference Toolbox toolbox, BundleContext context) {
        this.toolbox = toolbox;
        var version = context.getBundle().getVersion();
        String number = version.getMajor() + "." + version.getMinor() + "." + version.getMicro();
        info = Json.object("name", "wardsql", "version", number);
        statelessMembers =
                ",\"resultType\":\"complete\",\"_meta\":{\"" + Message.META_PREFIX + "serverInfo\":" + info + "}";
        toolChanges = toolbox.onChange(() -> {
            listChanges.tell("tools");
            listChanges.tell("resources");
        });
    }

    @Deactivate
    void deactivate() {
        toolChanges.close();
        notifier.shutdown();
    }

    @Override
    public Conversation open(Caller caller, String userAgent, Consumer<JsonBuffer> notifications) {
        return new Dialogue(this, caller, userAgent, notifications);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addPrompt(Prompt prompt) {
        prompts.add(prompt);
        listChanges.tell("prompts");
    }

    void removePrompt(Prompt prompt) {
        prompts.remove(prompt);
        listChanges.tell("prompts");
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addResources(ResourceProvider provider) {
        resources.add(provider);
        listChanges.tell("resources");
    }

    void removeResources(ResourceProvider provider) {
        resources.remove(provider);
        listChanges.tell("resources");
    }
}
