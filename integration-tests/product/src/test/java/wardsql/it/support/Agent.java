package wardsql.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;

/** An MCP client on either transport. */
public interface Agent {
    /** The whole JSON-RPC response. */
    JsonObject request(String method, JsonObject params) throws Exception;

    /** Takes the arguments as names and values in turn. */
    Reply call(String tool, Object... arguments) throws Exception;

    /** The rows of a reply and of all its further pages, as texts. */
    default List<List<String>> allRows(String tool, Object... arguments) throws Exception {
        Reply page = call(tool, arguments);
        List<List<String>> rows = new ArrayList<>(page.cells());
        while (page.cursor() != null) {
            page = call("fetch", "cursor", page.cursor());
            rows.addAll(page.cells());
        }
        return rows;
    }

    /** The statements that create these objects, in the order given for them. */
    default String[] ddl(String connection, List<String> objects) throws Exception {
        List<List<String>> rows =
                allRows("describe", "connection", connection, "objects", objects, "include", List.of("ddl"));
        assertThat(rows).extracting(row -> row.get(1)).containsOnly("ddl");
        return rows.stream().map(row -> row.get(2).replaceFirst(";$", "")).toArray(String[]::new);
    }
}
