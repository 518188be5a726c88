package wardsql.core.store;

import com.google.gson.JsonObject;
import java.util.Map;
import java.util.TreeMap;

/** A file whose one key holds texts by name. */
public record TextsFormat(String key) implements StoredFile.Format<Map<String, String>> {
    @Override
    public Map<String, String> absent() {
        return Map.of();
    }

    @Override
    public Map<String, String> read(StoredValue root) {
        Map<String, String> texts = new TreeMap<>();
        root.only("version", key).get(key).members().forEach((name, value) -> texts.put(name, value.text()));
        return texts;
    }

    @Override
    public void write(Map<String, String> value, JsonObject root) {
        JsonObject texts = new JsonObject();
        value.forEach(texts::addProperty);
        root.add(key, texts);
    }
}
