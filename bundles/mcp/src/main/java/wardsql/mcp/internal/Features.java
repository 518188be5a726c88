package wardsql.mcp.internal;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import wardsql.api.agent.ToolListing;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.tool.Content;
import wardsql.api.tool.Prompt;
import wardsql.api.tool.ResourceProvider;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.mcp.Message;
import wardsql.mcp.RpcError;

/** The methods that both eras share: tools, resources, prompts and completion. Each may block. */
record Features(Server server, Request request) {
    static final Set<String> METHODS = Set.of(
            "tools/call",
            "tools/list",
            "resources/list",
            "resources/templates/list",
            "resources/read",
            "prompts/list",
            "prompts/get",
            "completion/complete");

    private static final int MOST_COMPLETIONS = 100;

    JsonBuffer respond() {
        String method = request.message.method();
        if (method.equals("tools/call")) {
            return callTool();
        } else if (!request.message.parameter("cursor").isJsonNull()) {
            throw Request.invalid("This cursor is unknown: the list has one page.");
        }
        return switch (method) {
            case "tools/list" ->
                cacheable(Json.object(
                        "tools",
                        server.toolbox.list(request.call.caller()).stream()
                                .map(Features::tool)
                                .toList()));
            case "resources/list" -> cacheable(Json.object("resources", resources()));
            case "resources/templates/list" ->
                cacheable(Json.object(
                        "resourceTemplates",
                        listings(
                                server.resources.stream().flatMap(provider -> provider.templates().stream()),
                                "uriTemplate")));
            case "resources/read" -> cacheable(readResource());
            case "prompts/list" ->
                cacheable(Json.object(
                        "prompts",
                        server.prompts.stream()
                                .sorted(Comparator.comparing(Prompt::name))
                                .map(Features::prompt)
                                .toList()));
            case "prompts/get" -> result(getPrompt());
            default -> result(complete());
        };
    }

    JsonBuffer result(JsonObject result) {
        if (request.peer.isStateless()) {
            result.asMap().putIfAbsent("resultType", new JsonPrimitive("complete"));
            result.add("_meta", Json.object(Message.META_PREFIX + "serverInfo", server.info));
        }
        return request.openResult(256).raw(result.toString()).raw('}');
    }

    /** What a caller sees depends on who it is, and can change at any time. */
    JsonBuffer cacheable(JsonObject result) {
        if (request.peer.isStateless()) {
            result.addProperty("ttlMs", 0);
            result.addProperty("cacheScope", "private");
        }
        return result(result);
    }

    /** Written by hand, because a page of rows goes from bytes to bytes without ever being a string. */
    private JsonBuffer callTool() {
        String name = request.text("name");
        ToolResult result = server.toolbox
                .call(request.call, name, request.object("arguments"))
                .orElseThrow(() -> Request.invalid("There is no tool " + name + "."));
        int size = !result.content().isEmpty() && result.content().get(0) instanceof Content.Text text
                ? text.utf8().remaining()
                : 0;
        JsonBuffer json = request.openResult(size + size / 4 + 256).raw("{\"content\":[");
        for (int i = 0; i < result.content().size(); i++) {
            if (i > 0) {
                json.raw(',');
            }
            if (result.content().get(i) instanceof Content.Text text) {
                ByteBuffer utf8 = text.utf8();
                json.raw("{\"type\":\"text\",\"text\":")
                        .string(utf8.array(), utf8.arrayOffset() + utf8.position(), utf8.remaining())
                        .raw('}');
            } else {
                json.raw(Json.content(result.content().get(i)).toString());
            }
        }
        json.raw(result.isError() ? "],\"isError\":true" : "]");
        return (request.peer.isStateless() ? json.raw(server.statelessMembers) : json).raw("}}");
    }

    private static JsonObject tool(ToolListing tool) {
        Tool.Hints hints = tool.hints();
        return Json.object(
                "name",
                tool.name(),
                "description",
                tool.description(),
                "inputSchema",
                tool.inputSchema(),
                "annotations",
                Json.object(
                        "readOnlyHint",
                        hints.readOnly(),
                        "destructiveHint",
                        hints.destructive(),
                        "idempotentHint",
                        hints.idempotent(),
                        "openWorldHint",
                        hints.openWorld()));
    }

    private List<JsonObject> resources() {
        return server.resources.isEmpty()
                ? List.of()
                : withContext(context -> listings(
                        server.resources.stream().flatMap(provider -> provider.resources(context).stream()), "uri"));
    }

    private static List<JsonObject> listings(Stream<ResourceProvider.Listing> listings, String uriKey) {
        return listings.sorted(Comparator.comparing(ResourceProvider.Listing::uri))
                .map(each -> Json.object(
                        uriKey,
                        each.uri(),
                        "name",
                        each.name(),
                        "description",
                        each.description(),
                        "mimeType",
                        each.mimeType()))
                .toList();
    }

    private JsonObject readResource() {
        String uri = request.text("uri");
        Content.Resource resource = withContext(context -> ResourceProvider.readFrom(server.resources, uri, context))
                .orElseThrow(() -> new RpcError(
                        request.peer.isStateless() ? RpcError.INVALID_PARAMS : RpcError.RESOURCE_NOT_FOUND,
                        "There is no such resource.",
                        Json.object("uri", uri)));
        return Json.object("contents", List.of(Json.resource(resource)));
    }

    private static JsonObject prompt(Prompt prompt) {
        return Json.object(
                "name",
                prompt.name(),
                "description",
                prompt.description(),
                "arguments",
                prompt.arguments().stream()
                        .map(argument -> Json.object(
                                "name",
                                argument.name(),
                                "description",
                                argument.description(),
                                "required",
                                argument.required()))
                        .toList());
    }

    private JsonObject getPrompt() {
        Prompt prompt = findPrompt(request.text("name"));
        Map<String, String> arguments = new HashMap<>();
        for (Prompt.Argument argument : prompt.arguments()) {
            Optional<String> value = Message.text(Message.member(request.object("arguments"), argument.name()));
            if (value.isEmpty() && argument.required()) {
                throw Request.invalid("The argument " + argument.name() + " is missing, or is not a string.");
            }
            value.ifPresent(text -> arguments.put(argument.name(), text));
        }
        return Json.object(
                "messages",
                withContext(context -> prompt.messages(arguments, context)).stream()
                        .map(content -> Json.object("role", "user", "content", Json.content(content)))
                        .toList());
    }

    private Prompt findPrompt(String name) {
        return server.prompts.stream()
                .filter(prompt -> prompt.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Request.invalid("There is no prompt " + name + "."));
    }

    private JsonObject complete() {
        String argument = member("argument", "name");
        String typed = member("argument", "value");
        List<String> values;
        if (member("ref", "type").equals("ref/prompt")) {
            Prompt prompt = findPrompt(member("ref", "name"));
            values = withContext(context -> prompt.complete(argument, typed, context));
        } else {
            String template = member("ref", "uri");
            Map<String, String> others = new HashMap<>();
            if (Message.member(request.object("context"), "arguments") instanceof JsonObject given) {
                given.asMap().forEach((name, value) -> Message.text(value).ifPresent(text -> others.put(name, text)));
            }
            values = withContext(context -> server.resources.stream()
                    .flatMap(provider -> provider.complete(template, argument, typed, others, context).stream())
                    .toList());
        }
        return Json.object(
                "completion",
                Json.object(
                        "values",
                        values.subList(0, Math.min(values.size(), MOST_COMPLETIONS)),
                        "total",
                        values.size(),
                        "hasMore",
                        values.size() > MOST_COMPLETIONS));
    }

    private String member(String parameter, String name) {
        return Message.text(Message.member(request.object(parameter), name))
                .orElseThrow(() -> Request.invalid(parameter + "." + name + " must be a string."));
    }

    private <T> T withContext(Function<ToolContext, T> work) {
        return server.toolbox.run(request.call, request.message.method(), work);
    }
}
