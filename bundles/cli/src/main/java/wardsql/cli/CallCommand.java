package wardsql.cli;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.agent.Toolbox;
import wardsql.api.tool.Content;
import wardsql.api.tool.ToolResult;

@Command(description = "Call a tool as an agent would, and print its reply.")
final class CallCommand implements Callable<Integer> {
    private final Console console;
    private final Toolbox toolbox;

    @Parameters(index = "0", paramLabel = "TOOL", description = "A name from wardsql tools.")
    private String tool = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "JSON",
            converter = ArgumentsJson.class,
            description = "The arguments, as a JSON object.")
    private JsonObject arguments = new JsonObject();

    static final class ArgumentsJson implements ITypeConverter<JsonObject> {
        @Override
        public JsonObject convert(String json) {
            try {
                return Optional.ofNullable(new GsonBuilder()
                                .setStrictness(Strictness.STRICT)
                                .create()
                                .fromJson(json, JsonObject.class))
                        .orElseGet(JsonObject::new);
            } catch (JsonParseException e) {
                throw new TypeConversionException("not a JSON object, such as '{\"connection\":\"sample\"}'");
            }
        }
    }

    CallCommand(Console console, Services services) {
        this.console = console;
        toolbox = services.toolbox();
    }

    @Override
    public Integer call() {
        ToolResult result = toolbox.call(console.agentCall(), tool, arguments)
                .orElseThrow(() ->
                        new Failure(ErrorCode.INVALID_ARGUMENT, "There is no tool " + tool + ". See wardsql tools."));
        Consumer<String> print = result.isError() ? console::tell : console.out()::println;
        result.content().forEach(content -> print.accept(text(content)));
        return result.isError() ? 1 : 0;
    }

    private static String text(Content content) {
        if (content instanceof Content.Text text) {
            return text.text();
        } else if (content instanceof Content.Resource resource) {
            return resource.body();
        }
        Content.Media media = (Content.Media) content;
        return "data:" + media.mimeType() + ";base64," + media.base64();
    }
}
