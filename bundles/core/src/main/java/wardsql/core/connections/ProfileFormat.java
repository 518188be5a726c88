package wardsql.core.connections;

import static java.util.stream.Collectors.toSet;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.Optional;
import wardsql.api.Profile;
import wardsql.api.Risk;
import wardsql.core.store.Names;
import wardsql.core.store.StoredValue;

/** What a profile may hold, and its layout in {@code connections.json}. */
final class ProfileFormat {
    private ProfileFormat() {}

    /** Completes a sentence that starts with the profile. */
    static Optional<String> problemWith(Profile profile) {
        if (!Names.isValid(profile.name())) {
            return Optional.of("needs a name of up to 64 letters, digits, dots, dashes and underscores");
        } else if (!profile.colour().matches("#\\p{XDigit}{6}")) {
            return Optional.of("needs a colour such as #1565c0");
        } else if (!isInRange(profile.timeout()) || !isInRange(profile.lockTimeout())) {
            return Optional.of(
                    "needs timeouts of 1 to " + ConnectionsFormat.LONGEST_TIMEOUT_SECONDS + " whole seconds");
        } else if (!Risk.WAIVABLE.containsAll(profile.confirms())) {
            return Optional.of(
                    "can confirm only " + Risk.WAIVABLE + "; agents always need approval for the other risks");
        } else if (profile.isProduction() && !profile.confirms().containsAll(Risk.WAIVABLE)) {
            return Optional.of("is production, which always confirms every write");
        }
        return Optional.empty();
    }

    private static boolean isInRange(Duration timeout) {
        return timeout.toNanosPart() == 0
                && timeout.toSeconds() >= 1
                && timeout.toSeconds() <= ConnectionsFormat.LONGEST_TIMEOUT_SECONDS;
    }

    static Profile read(StoredValue item) {
        item.only("name", "colour", "timeout", "lock_timeout", "read_only", "confirms");
        String name = item.get("name").text();
        Profile profile = new Profile(
                Profile.builtIn(name).map(Profile::name).orElse(name),
                item.get("colour").text(),
                ConnectionsFormat.seconds(item.get("timeout")),
                ConnectionsFormat.seconds(item.get("lock_timeout")),
                item.get("read_only").flag(),
                item.get("confirms").items().stream()
                        .map(risk -> risk.oneOf(Risk.WAIVABLE, Risk::toString))
                        .collect(toSet()));
        problemWith(profile).ifPresent(problem -> {
            throw item.fault(problem);
        });
        return profile;
    }

    static JsonObject json(Profile profile) {
        JsonArray confirms = new JsonArray();
        profile.confirms().stream().sorted().forEach(risk -> confirms.add(risk.toString()));
        JsonObject json = new JsonObject();
        json.addProperty("name", profile.name());
        json.addProperty("colour", profile.colour());
        json.addProperty("timeout", profile.timeout().toSeconds());
        json.addProperty("lock_timeout", profile.lockTimeout().toSeconds());
        json.addProperty("read_only", profile.readOnly());
        json.add("confirms", confirms);
        return json;
    }
}
