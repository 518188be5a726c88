package wardsql.core.store;

import static java.util.stream.Collectors.joining;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A JSON value that knows its line, so that whatever is wrong with it can be reported there. */
public final class StoredValue {
    private static final Pattern LINE = Pattern.compile(" at line (\\d+)");

    private final String name;
    private final String line;
    private final JsonToken type;
    private final Map<String, StoredValue> members = new LinkedHashMap<>();
    private final List<StoredValue> items = new ArrayList<>();
    private String scalar = "";

    /** What is wrong with a file. The message starts with the line. */
    static final class Fault extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Fault(String line, String problem) {
            super("line " + line + ": " + problem);
        }
    }

    static StoredValue parse(String json) {
        JsonReader reader = new JsonReader(new StringReader(json));
        reader.setStrictness(Strictness.STRICT);
        try {
            StoredValue root = new StoredValue("the file", reader);
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw new IOException("more than one value");
            }
            return root;
        } catch (IOException e) {
            throw new Fault(lineOf(reader), "this is not valid JSON");
        }
    }

    private StoredValue(String name, JsonReader reader) throws IOException {
        this.name = name;
        type = reader.peek();
        line = lineOf(reader);
        switch (type) {
            case BEGIN_OBJECT -> {
                for (reader.beginObject(); reader.hasNext(); ) {
                    String key = reader.nextName();
                    if (members.put(key, new StoredValue('"' + key + '"', reader)) != null) {
                        throw new Fault(lineOf(reader), "the key \"" + key + "\" stands twice");
                    }
                }
                reader.endObject();
            }
            case BEGIN_ARRAY -> {
                for (reader.beginArray(); reader.hasNext(); ) {
                    items.add(new StoredValue("an item of " + name, reader));
                }
                reader.endArray();
            }
            case BOOLEAN -> scalar = String.valueOf(reader.nextBoolean());
            case NULL -> reader.nextNull();
            default -> scalar = reader.nextString();
        }
    }

    /** Gson tells the line only in its description of the reader. */
    private static String lineOf(JsonReader reader) {
        Matcher line = LINE.matcher(reader.toString());
        return line.find() ? line.group(1) : "1";
    }

    /** The members of this object, whatever their keys. */
    public Map<String, StoredValue> members() {
        return expect(JsonToken.BEGIN_OBJECT, "an object").members;
    }

    /** Fails if this object has any other key. */
    public StoredValue only(String... keys) {
        List<String> known = List.of(keys);
        members().forEach((key, value) -> {
            if (!known.contains(key)) {
                throw value.fault("is an unknown key; the keys here are " + String.join(", ", known));
            }
        });
        return this;
    }

    public Optional<StoredValue> find(String key) {
        return Optional.ofNullable(members().get(key));
    }

    public StoredValue get(String key) {
        return find(key).orElseThrow(() -> fault("lacks the key \"" + key + "\""));
    }

    public List<StoredValue> items() {
        return expect(JsonToken.BEGIN_ARRAY, "an array").items;
    }

    public String text() {
        return expect(JsonToken.STRING, "a string").scalar;
    }

    public boolean flag() {
        return Boolean.parseBoolean(expect(JsonToken.BOOLEAN, "true or false").scalar);
    }

    /** A whole number from 1 to the maximum. */
    public int count(int maximum) {
        return count(1, maximum);
    }

    public int count(int minimum, int maximum) {
        boolean whole = type == JsonToken.NUMBER && scalar.matches("[1-9]\\d{0,8}");
        if (!whole || Integer.parseInt(scalar) < minimum || Integer.parseInt(scalar) > maximum) {
            throw fault("must be a whole number from " + minimum + " to " + maximum);
        }
        return Integer.parseInt(scalar);
    }

    /** The choice that has this string as its name, in any letter case. */
    public <T> T oneOf(List<T> choices, Function<T, String> naming) {
        return choices.stream()
                .filter(choice -> naming.apply(choice).equalsIgnoreCase(text()))
                .findFirst()
                .orElseThrow(() -> fault("is \"" + scalar + "\", but must be one of "
                        + choices.stream().map(naming).collect(joining(", "))));
    }

    public RuntimeException fault(String problem) {
        return new Fault(line, name + " " + problem);
    }

    private StoredValue expect(JsonToken wanted, String description) {
        if (type != wanted) {
            throw fault("must be " + description);
        }
        return this;
    }
}
