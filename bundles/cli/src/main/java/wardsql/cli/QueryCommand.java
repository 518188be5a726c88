package wardsql.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.rows.CsvSink;
import wardsql.api.rows.JsonSink;
import wardsql.api.rows.StreamingSink;
import wardsql.api.tool.Content;
import wardsql.api.tool.PageRequest;
import wardsql.api.tool.ToolResult;
import wardsql.cli.output.PageTable;

@Command(description = "Run one read, through the same gate as any agent.")
final class QueryCommand implements Callable<Integer> {
    private static final int LARGEST_FILE = 4 * 1024 * 1024;

    private final Console console;
    private final Services services;

    enum Format {
        TABLE,
        JSON,
        CSV
    }

    @Spec
    private CommandSpec spec;

    @Option(
            names = {"-c", "--connection"},
            required = true,
            paramLabel = "NAME",
            description = "The connection.")
    private String connection = "";

    @Parameters(arity = "0..1", paramLabel = "SQL", description = "The statement.")
    private @Nullable String sql;

    @Option(
            names = "--file",
            paramLabel = "FILE",
            description = "Take the statement from a UTF-8 file, or with - from standard input.")
    private @Nullable String file;

    @Option(
            names = "--format",
            paramLabel = "table|json|csv",
            description = "A table shows one page; json and csv stream the whole result.")
    private Format format = Format.TABLE;

    @Option(
            names = "--exact",
            description = "In CSV, put no apostrophe before a text that a spreadsheet would run as a formula.")
    private boolean exact;

    QueryCommand(Console console, Services services) {
        this.console = console;
        this.services = services;
    }

    @Override
    public Integer call() {
        if (sql != null && sql.matches("-\\S*")) {
            throw new ParameterException(spec.commandLine(), "Unknown option: '" + sql + "'");
        } else if ((sql == null) == (file == null)) {
            throw new ParameterException(spec.commandLine(), "Give either the SQL or --file.");
        }
        String text = sql != null ? sql : read(requireNonNull(file));
        if (format == Format.TABLE) {
            showPage(text);
            return 0;
        }
        OutputStream out = console.invocation.out();
        StreamingSink sink = format == Format.JSON ? new JsonSink(out) : new CsvSink(out, exact);
        boolean written = services.toolbox().run(console.agentCall(), "query", context -> {
            context.database(connection, Optional.empty()).read(text, List.of(), sink);
            return sink.finish();
        });
        if (!written) {
            console.tell("The output is incomplete: it could not all be written.");
        } else if (sink instanceof CsvSink csv && csv.markedAsText() > 0) {
            console.tell("Values that a spreadsheet would run as formulas got an apostrophe in front: "
                    + csv.markedAsText() + ". --exact leaves them as they are.");
        }
        return written ? 0 : 1;
    }

    private void showPage(String text) {
        ToolResult reply = services.toolbox()
                .run(
                        console.agentCall(),
                        "query",
                        context -> context.page(
                                new PageRequest(Optional.empty(), Optional.empty()),
                                sink -> context.database(connection, Optional.empty())
                                        .read(text, List.of(), sink)));
        PageTable page = PageTable.of(((Content.Text) reply.content().get(0)).text());
        console.out().print(page.table());
        String count = page.rows() + (page.rows() == 1 ? " row" : " rows");
        if (page.hasMore() || page.hasCutValues()) {
            console.tell((page.hasMore() ? "The first " + count + "; there are more." : count + ".")
                    + (page.hasCutValues() ? " Values that end in … were cut." : "")
                    + " --format csv or json gives everything.");
        } else {
            console.tell(count);
        }
    }

    private String read(String name) {
        try (InputStream in = name.equals("-")
                ? console.invocation.in()
                : Files.newInputStream(console.workingFolder().resolve(name))) {
            byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
            if (bytes.length > LARGEST_FILE) {
                throw new Failure(ErrorCode.LIMIT_REACHED, name + " is larger than 4 MB.");
            }
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, name + " is not UTF-8. Save it as UTF-8.", e);
        } catch (IOException e) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "Cannot read " + name + ": it is missing, is a folder, or may not be read.",
                    e);
        }
    }
}
