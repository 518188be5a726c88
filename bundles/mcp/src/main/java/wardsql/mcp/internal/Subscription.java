package wardsql.mcp.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import wardsql.api.Caller;
import wardsql.api.Registration;
import wardsql.api.rows.JsonBuffer;
import wardsql.mcp.Message;

/** The changes that one stream has asked to hear of. Several of one kind that come quickly are told once. */
final class Subscription implements AutoCloseable {
    static final List<String> LISTS = List.of("tools", "prompts", "resources");
    private static final int MOST_RESOURCES = 1000;

    private final Server server;
    private final Consumer<JsonBuffer> stream;
    private final JsonObject tag;
    private final Registration listChanges;
    private final Map<String, List<Registration>> watches = new ConcurrentHashMap<>();
    private final Set<String> unsent = ConcurrentHashMap.newKeySet();

    /** @param tag the members that each notification's parameters start from */
    Subscription(Server server, Consumer<JsonBuffer> stream, Collection<String> lists, JsonObject tag) {
        this.server = server;
        this.stream = stream;
        this.tag = tag;
        listChanges = server.listChanges.add(list -> {
            if (lists.contains(list)) {
                tell("notifications/" + list + "/list_changed", tag);
            }
        });
    }

    /** Starts the stream that a stateless {@code subscriptions/listen} asks for. */
    static Subscription listen(Server server, Request request) {
        JsonObject wanted = request.object("notifications");
        JsonObject granted = new JsonObject();
        List<String> lists = LISTS.stream()
                .filter(list -> Message.member(wanted, list + "ListChanged").equals(new JsonPrimitive(true)))
                .toList();
        lists.forEach(list -> granted.addProperty(list + "ListChanged", true));
        List<String> uris = List.of();
        if (wanted.get("resourceSubscriptions") instanceof JsonArray asked) {
            uris = asked.asList().stream()
                    .flatMap(uri -> Message.text(uri).stream())
                    .limit(MOST_RESOURCES)
                    .toList();
            granted.asMap().putAll(Json.object("resourceSubscriptions", uris).asMap());
        }
        JsonObject tag =
                Json.object("_meta", Json.object(Message.META_PREFIX + "subscriptionId", request.message.id()));
        JsonObject acknowledgement = tag.deepCopy();
        acknowledgement.add("notifications", granted);
        request.outlet.send(Json.notification("notifications/subscriptions/acknowledged", acknowledgement));
        Subscription subscription = new Subscription(server, request.outlet::send, lists, tag);
        uris.forEach(uri -> subscription.watch(uri, request.call.caller()));
        return subscription;
    }

    void watch(String uri, Caller caller) {
        if (watches.size() >= MOST_RESOURCES) {
            throw Request.invalid("A client may subscribe to " + MOST_RESOURCES + " resources.");
        }
        JsonObject params = tag.deepCopy();
        params.addProperty("uri", uri);
        watches.computeIfAbsent(
                uri,
                unused -> server.resources.stream()
                        .map(provider -> provider.watch(
                                uri, caller.withoutVariables(), () -> tell("notifications/resources/updated", params)))
                        .toList());
    }

    void unwatch(String uri) {
        Optional.ofNullable(watches.remove(uri)).ifPresent(registrations -> registrations.forEach(Registration::close));
    }

    private void tell(String method, JsonObject params) {
        String key = method + params;
        if (unsent.add(key)) {
            server.notifier.execute(() -> {
                synchronized (this) {
                    unsent.remove(key);
                    stream.accept(Json.notification(method, params));
                }
            });
        }
    }

    @Override
    public void close() {
        listChanges.close();
        watches.keySet().forEach(this::unwatch);
    }
}
