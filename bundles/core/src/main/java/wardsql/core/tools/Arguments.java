package wardsql.core.tools;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.tool.Describe;

/** A tool's argument record, as a JSON Schema for agents and as the checks that their arguments must pass. */
final class Arguments<A extends Record> {
    private final Constructor<A> constructor;
    private final Map<String, Argument> byName = new LinkedHashMap<>();

    private record Argument(RecordComponent component, Type type, boolean optional) {}

    Arguments(Class<A> record) {
        RecordComponent[] components = record.getRecordComponents();
        for (RecordComponent component : components) {
            boolean optional = component.getType() == Optional.class;
            Type type = optional ? inner(component.getGenericType()) : component.getGenericType();
            schemaOf(type); // Fails now on a type that no agent could send.
            byName.put(
                    component.getName().replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT),
                    new Argument(component, type, optional));
        }
        try {
            constructor = record.getDeclaredConstructor(
                    Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
        } catch (NoSuchMethodException e) {
            throw new LinkageError("A record without its canonical constructor", e);
        }
    }

    JsonObject schema() {
        JsonObject properties = new JsonObject();
        JsonArray required = new JsonArray();
        byName.forEach((name, argument) -> {
            JsonObject property = schemaOf(argument.type());
            Describe description = argument.component().getAnnotation(Describe.class);
            if (description != null) {
                property.addProperty("description", description.value());
            }
            properties.add(name, property);
            if (!argument.optional()) {
                required.add(name);
            }
        });
        JsonObject schema = typed("object");
        schema.add("properties", properties);
        if (!required.isEmpty()) {
            schema.add("required", required);
        }
        schema.addProperty("additionalProperties", false);
        return schema;
    }

    private static JsonObject schemaOf(Type type) {
        if (type instanceof ParameterizedType list && list.getRawType() == List.class) {
            JsonObject array = typed("array");
            array.add("items", schemaOf(inner(list)));
            return array;
        } else if (type == Object.class) {
            JsonArray scalars = new JsonArray();
            List.of("string", "number", "boolean", "null").forEach(scalar -> scalars.add(typed(scalar)));
            JsonObject any = new JsonObject();
            any.add("anyOf", scalars);
            return any;
        } else if (type == String.class || type == Integer.class || type == Boolean.class) {
            return typed(((Class<?>) type).getSimpleName().toLowerCase(Locale.ROOT));
        }
        throw new IllegalArgumentException("A tool's argument cannot be a " + type);
    }

    A bind(JsonObject json) {
        for (String name : json.keySet()) {
            if (!byName.containsKey(name)) {
                throw invalid("There is no argument " + name + ". "
                        + (byName.isEmpty()
                                ? "This tool takes none."
                                : "This tool takes " + String.join(", ", byName.keySet()) + "."));
            }
        }
        List<@Nullable Object> values = new ArrayList<>(byName.size());
        byName.forEach((name, argument) -> {
            JsonElement given = json.get(name);
            Object value = given == null || given.isJsonNull() ? null : value(name, argument.type(), given);
            if (value == null && !argument.optional()) {
                throw invalid("The argument " + name + " is missing.");
            }
            values.add(argument.optional() ? Optional.ofNullable(value) : value);
        });
        try {
            return constructor.newInstance(values.toArray());
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof Failure failure ? failure : new IllegalStateException(e);
        }
    }

    private static @Nullable Object value(String name, Type type, JsonElement json) {
        if (type instanceof ParameterizedType list && json instanceof JsonArray array) {
            List<@Nullable Object> items = new ArrayList<>(array.size());
            array.forEach(item -> items.add(value("Each item of " + name, inner(list), item)));
            return items;
        } else if (json instanceof JsonPrimitive scalar) {
            try {
                Object value = scalar.isString()
                        ? scalar.getAsString()
                        : scalar.isBoolean() ? scalar.getAsBoolean() : scalar.getAsBigDecimal();
                if (type == Integer.class && value instanceof BigDecimal number) {
                    return number.intValueExact();
                } else if (type == Object.class || type == value.getClass()) {
                    return value;
                }
            } catch (ArithmeticException | NumberFormatException e) {
                throw invalid(name + " is out of range" + (type == Integer.class ? " or not a whole number." : "."));
            }
        } else if (json.isJsonNull() && type == Object.class) {
            return null;
        }
        throw invalid(name + " must be "
                + (type == Object.class
                        ? "a string, number, boolean or null."
                        : "of type " + schemaOf(type).get("type").getAsString() + "."));
    }

    private static Type inner(Type container) {
        return ((ParameterizedType) container).getActualTypeArguments()[0];
    }

    private static JsonObject typed(String type) {
        JsonObject schema = new JsonObject();
        schema.addProperty("type", type);
        return schema;
    }

    private static Failure invalid(String message) {
        return new Failure(ErrorCode.INVALID_ARGUMENT, message);
    }
}
