package wardsql.cli;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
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
import wardsql.invocation.Invocation;
import wardsql.invocation.Program;
import wardsql.invocation.Window;

/** Parses a command line and runs it. */
@Component
public final class Commands implements Program {
    private static final Pattern URL_PASSWORD = Pattern.compile("(://[^:/\\s]*:)\\S*(?=@)|(password=)[^&;'\\s]*");
    private static final String NEXT_STEPS = """
            wardsql lets AI agents read your databases on your terms. There is no display for its window. Next steps:

              wardsql query -c sample "SELECT * FROM products"
              wardsql connection add NAME postgresql://user@host/db --agents read
              claude mcp add wardsql -- wardsql mcp     (or: codex mcp add wardsql -- wardsql mcp)

            wardsql --help lists the commands.
            """;

    private final Services services;
    private final String version;
    private final BundleContext context;

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC)
    private volatile @Nullable StreamTransport stdio;

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC)
    private volatile @Nullable HttpTransport http;

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    private volatile List<ResourceProvider> resources = List.of();

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC)
    private volatile @Nullable Window window;

    @Activate
    public Commands(
            @Reference Toolbox toolbox,
            @Reference Connections connections,
            @Reference AgentTokens tokens,
            @Reference Settings settings,
            @Reference History history,
            @Reference Plugins plugins,
            @Reference Profiles profiles,
            @Reference Seal seal,
            BundleContext context) {
        services = new Services(
                toolbox,
                connections,
                tokens,
                settings,
                history,
                plugins,
                profiles,
                seal,
                () -> resources,
                () -> running(stdio, "mcp-stdio"),
                () -> running(http, "mcp-http"));
        this.context = context;
        var number = context.getBundle().getVersion();
        version = "wardsql " + number.getMajor() + "." + number.getMinor() + "." + number.getMicro();
    }

    private static <T> T running(@Nullable T transport, String bundle) {
        if (transport == null) {
            throw new Failure(ErrorCode.NOT_ALLOWED, "The " + bundle + " bundle is not running.");
        }
        return transport;
    }

    @Override
    public int run(Invocation invocation) {
        Console console = new Console(invocation);
        Window shown = invocation.arguments().equals(List.of(Window.ARGUMENT)) ? window : null;
        if (shown != null && shown.show(invocation)) {
            return 0;
        } else if (shown != null || invocation.arguments().isEmpty()) {
            console.out().print(NEXT_STEPS);
            console.out().flush();
            return 0;
        }
        try {
            return commandLine(console, invocation.arguments().get(0))
                    .execute(invocation.arguments().toArray(String[]::new));
        } finally {
            console.out().flush();
        }
    }

    /** Reading a command's annotations takes time, so the others are left out when the first word names one. */
    private CommandLine commandLine(Console console, String firstWord) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("query", () -> new QueryCommand(console, services));
        commands.put("ask", () -> new AskCommand(console, services, context));
        commands.put("connection", () -> new ConnectionCommand(console, services));
        commands.put("profile", () -> new ProfileCommand(console, services));
        commands.put("mcp", () -> new McpCommand(console, services));
        commands.put("serve", () -> new ServeCommand(console, services, context));
        commands.put("token", () -> new TokenCommand(console, services));
        commands.put("tools", () -> new ToolsCommand(console, services));
        commands.put("call", () -> new CallCommand(console, services));
        commands.put("resources", () -> new ResourcesCommand(console, services));
        commands.put("read", () -> new ReadCommand(console, services));
        commands.put("plugin", () -> new PluginCommand(console, services));
        commands.put("history", () -> new HistoryCommand(console, services));
        commands.put("setting", () -> new SettingCommand(console, services));
        commands.put("seal", () -> new SealCommand(console, services));
        if (commands.containsKey(firstWord)) {
            commands.keySet().retainAll(Set.of(firstWord));
        }
        CommandSpec root = CommandSpec.create()
                .name("wardsql")
                .version(version)
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .scopeType(CommandLine.ScopeType.INHERIT)
                        .description("Show this help.")
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Show the version.")
                        .build());
        root.usageMessage().description("A SQL workbench that lets AI agents use your databases on your terms.");
        CommandLine line = new CommandLine(root);
        commands.forEach((name, command) -> line.addSubcommand(name, command.get()));
        // SQL may open with a comment, which looks like an option.
        Optional.ofNullable(line.getSubcommands().get("query"))
                .ifPresent(query -> query.setUnmatchedOptionsArePositionalParams(true));
        return line.setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setOut(console.out())
                .setParameterExceptionHandler((e, arguments) -> {
                    console.tell(
                            URL_PASSWORD.matcher(String.valueOf(e.getMessage())).replaceAll("$1$2***"));
                    console.tell("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help");
                    return CommandLine.ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((e, command, parsed) -> {
                    Failure failure = e instanceof Failure expected ? expected : Failure.unexpected(e);
                    console.tell(failure.code() + ": " + failure.getMessage());
                    return 1;
                });
    }
}
