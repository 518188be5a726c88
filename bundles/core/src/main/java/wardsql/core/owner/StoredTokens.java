package wardsql.core.owner;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import wardsql.api.Caller;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.Unguessable;
import wardsql.api.Variables;
import wardsql.api.owner.AgentTokens;
import wardsql.api.owner.Requester;
import wardsql.core.store.Digests;
import wardsql.core.store.Names;
import wardsql.core.store.SealFile;
import wardsql.core.store.SealedFile;
import wardsql.core.store.SealedPart;
import wardsql.core.store.StoredFile;
import wardsql.core.store.StoredValue;

/** The hashes of the tokens, in {@code tokens.json}. */
public final class StoredTokens implements AgentTokens {
    private final SealedFile<Map<String, Entry>> byHash;
    private final Consent consent;
    private final Supplier<Set<String>> connectionNames;
    private final Listeners<String> revocations = new Listeners<>();

    public StoredTokens(SealFile seal, Consent consent, Supplier<Set<String>> connectionNames) {
        byHash = new SealedFile<>(seal, "tokens.json", new Format(), StoredTokens::honoured);
        this.consent = consent;
        this.connectionNames = connectionNames;
    }

    public SealedPart part() {
        return byHash;
    }

    /** A token's limit may shrink on disk, but not to none, which is no limit. */
    private static Map<String, Entry> honoured(
            Map<String, Entry> sealed, Map<String, Entry> disk, Consumer<String> edits) {
        Map<String, Entry> honoured = new LinkedHashMap<>();
        disk.forEach((hash, token) -> {
            Entry old = sealed.get(hash);
            if (old != null
                    && old.agent().equals(token.agent())
                    && (old.connections().isEmpty()
                            || (!token.connections().isEmpty()
                                    && old.connections().containsAll(token.connections())))) {
                honoured.put(hash, token);
                return;
            }
            edits.accept("accept the token " + hash.substring(0, Math.min(12, hash.length())) + "… for " + token.agent()
                    + " on " + inWords(token.connections()));
            if (old != null) {
                List<String> both = old.connections().isEmpty()
                        ? token.connections()
                        : old.connections().stream()
                                .filter(name -> token.connections().isEmpty()
                                        || token.connections().contains(name))
                                .toList();
                if (old.connections().isEmpty() || !both.isEmpty()) {
                    honoured.put(hash, new Entry(old.agent(), both, old.created()));
                }
            }
        });
        return honoured;
    }

    private static String inWords(List<String> limit) {
        return limit.isEmpty() ? "every shared connection" : String.join(", ", limit);
    }

    @Override
    public String create(String agent, Set<String> connections, Requester requester) {
        Names.check(agent);
        checkUnused(agent, byHash.get());
        List<String> limit = connections.stream().sorted().toList();
        for (String connection : limit) {
            if (!connectionNames.get().contains(connection)) {
                throw new Failure(
                        ErrorCode.INVALID_ARGUMENT,
                        "There is no connection " + connection + ". See wardsql connection list.");
            }
        }
        consent.require(requester, "create a token for " + agent + " on " + inWords(limit));
        String token = newToken();
        Entry entry = newEntry(agent, limit);
        byHash.update(now -> checkUnused(agent, now), old -> {
            Map<String, Entry> tokens = new LinkedHashMap<>(old);
            tokens.put(hash(token), entry);
            return tokens;
        });
        return token;
    }

    @Override
    public String rotate(String agent, Requester requester) {
        String former = existingHash(agent);
        consent.require(requester, "replace the token of " + agent);
        String token = newToken();
        Entry replaced = byHash.get().get(former);
        Entry entry = newEntry(agent, replaced == null ? List.of() : replaced.connections());
        byHash.update(
                now -> {
                    if (replaced == null || !replaced.equals(now.get(former))) {
                        throw new Failure(
                                ErrorCode.CONFLICT, "The token of " + agent + " was changed meanwhile. Try again.");
                    }
                },
                old -> {
                    Map<String, Entry> tokens = new LinkedHashMap<>(old);
                    tokens.remove(former);
                    tokens.put(hash(token), entry);
                    return tokens;
                });
        revocations.tell(former);
        return token;
    }

    @Override
    public List<Entry> list() {
        return List.copyOf(byHash.get().values());
    }

    @Override
    public void revoke(String agent) {
        String hash = existingHash(agent);
        byHash.update(old -> {
            Map<String, Entry> tokens = new LinkedHashMap<>(old);
            tokens.remove(hash);
            return tokens;
        });
        revocations.tell(hash);
    }

    @Override
    public Optional<Caller> authenticate(String token) {
        String hash = hash(token);
        return Optional.ofNullable(byHash.get().get(hash))
                .map(entry ->
                        new Caller(hash, entry.agent(), Set.copyOf(entry.connections()), Level.WRITE, Variables.NONE));
    }

    @Override
    public Registration onRevoke(Consumer<String> listener) {
        return revocations.add(listener);
    }

    /** Makes the limits follow. */
    public void connectionRenamed(String from, String to) {
        if (list().stream().anyMatch(entry -> entry.connections().contains(from))) {
            byHash.update(old -> {
                Map<String, Entry> tokens = new LinkedHashMap<>(old);
                tokens.replaceAll((hash, entry) -> new Entry(
                        entry.agent(),
                        entry.connections().stream()
                                .map(name -> name.equals(from) ? to : name)
                                .distinct()
                                .sorted()
                                .toList(),
                        entry.created()));
                return tokens;
            });
        }
    }

    private static String newToken() {
        return "wsql_" + Unguessable.name(32);
    }

    private static Entry newEntry(String agent, List<String> limit) {
        return new Entry(
                agent, limit, Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    }

    private String existingHash(String agent) {
        return hashOf(agent, byHash.get())
                .orElseThrow(() -> new Failure(
                        ErrorCode.INVALID_ARGUMENT, "There is no token " + agent + ". See wardsql token list."));
    }

    private static void checkUnused(String agent, Map<String, Entry> tokens) {
        if (hashOf(agent, tokens).isPresent()) {
            throw new Failure(
                    ErrorCode.CONFLICT, agent + " has a token already. Revoke it first: wardsql token revoke " + agent);
        }
    }

    private static Optional<String> hashOf(String agent, Map<String, Entry> tokens) {
        return tokens.entrySet().stream()
                .filter(token -> token.getValue().agent().equals(agent))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static String hash(String token) {
        return Digests.of(token);
    }

    private static final class Format implements StoredFile.Format<Map<String, Entry>> {
        @Override
        public Map<String, Entry> absent() {
            return Map.of();
        }

        @Override
        public Map<String, Entry> read(StoredValue root) {
            Map<String, Entry> tokens = new LinkedHashMap<>();
            for (StoredValue token :
                    root.only("version", "tokens").get("tokens").items()) {
                token.only("agent", "sha256", "connections", "created");
                List<String> connections = token.get("connections").items().stream()
                        .map(StoredValue::text)
                        .toList();
                tokens.put(
                        token.get("sha256").text(),
                        new Entry(
                                token.get("agent").text(),
                                connections,
                                token.get("created").text()));
            }
            return tokens;
        }

        @Override
        public void write(Map<String, Entry> value, JsonObject root) {
            JsonArray tokens = new JsonArray();
            value.forEach((hash, entry) -> {
                JsonArray connections = new JsonArray();
                entry.connections().forEach(connections::add);
                JsonObject token = new JsonObject();
                token.addProperty("agent", entry.agent());
                token.addProperty("sha256", hash);
                token.add("connections", connections);
                token.addProperty("created", entry.created());
                tokens.add(token);
            });
            root.add("tokens", tokens);
        }
    }
}
