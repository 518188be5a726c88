package wardsql.chat.codex;

import java.util.List;
import java.util.Optional;
import wardsql.api.chat.ChatBackend.Launch;
import wardsql.chat.driver.Cli;
import wardsql.chat.driver.Message;

/** The parameters of a thread that has wardsql's tools, and as few others as Codex allows. */
final class Lockdown {
    /** Plugins and apps would otherwise be fetched before any thread is started. */
    static final List<String> ARGUMENTS =
            List.of("app-server", "-c", "features.plugins=false", "-c", "features.apps=false");

    private static final Message OFF = Message.of("enabled", false);
    private static final Message CONFIG = Message.parse("""
            {"web_search": "disabled", "agents": {"enabled": false}, "notify": [], "project_doc_max_bytes": 0,
             "tools": {"experimental_request_user_input": {"enabled": false}, "update_plan": {"enabled": false}},
             "features": {"shell_tool": false, "unified_exec": false, "shell_snapshot": false, "view_image": false,
               "image_generation": false, "goals": false, "sleep_tool": false, "apps": false, "plugins": false,
               "hooks": false, "memories": false, "tool_suggest": false, "browser_use": false, "computer_use": false,
               "multi_agent_v2": false, "code_mode": false, "code_mode_only": false, "artifact": false,
               "config_tools": false, "request_permissions_tool": false, "agent_message_board": false,
               "send_message_to_user_async": false, "standalone_web_search": false, "token_budget": false,
               "current_time_reminder": false, "context_management": false, "deferred_executor": false}}
            """);

    private final Launch launch;
    private final Message config;

    /** Takes the results of {@code config/read} and {@code skills/list}, since each server and skill has its own switch. */
    Lockdown(Launch launch, Message userConfig, Message userSkills) {
        this.launch = launch;
        Message servers = Message.of();
        for (String name : userConfig.at("config.mcp_servers").names()) {
            servers = servers.with(name, OFF);
        }
        List<Message> skills = userSkills.list("data").stream()
                .flatMap(folder -> folder.list("skills").stream())
                .map(skill -> OFF.with("path", skill.text("path")))
                .toList();
        config = CONFIG.with("mcp_servers", servers.with(Cli.SERVER, ourServer(launch)))
                .with("skills", Message.of("include_instructions", false, "config", skills));
    }

    private static Message ourServer(Launch launch) {
        return Message.of("url", launch.endpoint().toString(), "required", true)
                .with("bearer_token_env_var", Launch.TOKEN_VARIABLE)
                .with("tool_timeout_sec", Cli.TOOL_TIMEOUT.toSeconds())
                .with("default_tools_approval_mode", "approve")
                .with("omit_tools_from", List.of("code_mode", "deferred"));
    }

    /** Saves Codex's catalog of models without the tools that it gives each model, unless it cannot be read. */
    static Optional<String> writeCatalog(Cli cli) {
        Message catalog = Message.parse(cli.run("debug", "models").text());
        List<Message> models = catalog.list("models").stream()
                .map(model -> model.with("tool_mode", "direct")
                        .with("apply_patch_tool_type", Message.NULL)
                        .with("experimental_supported_tools", List.of()))
                .toList();
        return models.isEmpty()
                ? Optional.empty()
                : Optional.of(cli.write(
                        "codex-models.json", catalog.with("models", models).toString()));
    }

    /** A thread that is resumed needs all of them again. */
    Message parameters(Optional<String> catalog, Optional<String> earlierThread) {
        Message parameters = Message.of("sandbox", "read-only", "approvalPolicy", "never")
                .with("cwd", launch.folder().toAbsolutePath().toString())
                .with("developerInstructions", launch.instructions())
                .with(
                        "config",
                        catalog.map(file -> config.with("model_catalog_json", file))
                                .orElse(config));
        return earlierThread
                .map(thread -> parameters.with("threadId", thread, "excludeTurns", true))
                .orElse(parameters);
    }
}
