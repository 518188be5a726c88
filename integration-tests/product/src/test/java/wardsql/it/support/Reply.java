package wardsql.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Stream;

/** What a tool replied. */
public record Reply(String text, boolean isError) {
    public static Reply of(JsonObject response) {
        JsonObject result = Json.at(response, "result").getAsJsonObject();
        assertThat(result.getAsJsonArray("content")).hasSize(1);
        assertThat(result.has("structuredContent")).isFalse();
        return new Reply(Json.at(result, "content.0.text").getAsString(), result.has("isError"));
    }

    public JsonObject page() {
        assertThat(isError).as(text).isFalse();
        return Json.parse(text);
    }

    public JsonArray rows() {
        return page().getAsJsonArray("rows");
    }

    public List<List<String>> cells() {
        return rows().asList().stream()
                .map(row -> row.getAsJsonArray().asList().stream()
                        .map(JsonElement::getAsString)
                        .toList())
                .toList();
    }

    /** Each row with bars between its cells. */
    public List<String> lines() {
        return cells().stream().map(row -> String.join(" | ", row)).toList();
    }

    /** The first cell. */
    public String value() {
        return Json.at(rows(), "0.0").getAsString();
    }

    public String cursor() {
        return page().has("cursor") ? page().get("cursor").getAsString() : null;
    }

    public String notes() {
        return page().has("notes") ? page().get("notes").toString() : "";
    }

    public void failedWith(String code, String... messageParts) {
        assertThat(isError).as(text).isTrue();
        assertThat(Json.parse(text).get("code").getAsString()).as(text).isEqualTo(code);
        Stream.of(messageParts)
                .forEach(assertThat(Json.parse(text).get("message").getAsString())::contains);
    }
}
