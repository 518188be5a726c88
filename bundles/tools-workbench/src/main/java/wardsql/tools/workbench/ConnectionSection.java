package wardsql.tools.workbench;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Profile;
import wardsql.api.SharedConnection;
import wardsql.api.owner.ConnectionEdit;
import wardsql.api.owner.ConnectionFolders;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Notes;
import wardsql.api.owner.Profiles;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** The name, folder and profile of each of the caller's connections, and a password that is missing. */
record ConnectionSection(Connections connections, Profiles profiles, Notes notes, ToolContext context)
        implements Section {
    private static final int PASSWORD_ATTEMPTS = 3;

    @Override
    public Stream<Section.Row> rows() {
        ConnectionFolders folders = new ConnectionFolders(notes);
        return context.connections().stream().flatMap(shared -> {
            String path = "connection/" + shared.name();
            return Stream.of(
                    new Section.Row(path + "/name", shared.name(), "a new name"),
                    new Section.Row(path + "/folder", folders.of(shared.name()).orElse(""), "any, or empty"),
                    new Section.Row(path + "/profile", shared.profile().name(), "a stricter one"));
        });
    }

    @Override
    public ToolResult set(List<String> path, String value) {
        if (path.isEmpty() || path.size() > 2) {
            throw Section.unknown();
        }
        SharedConnection shared = Replies.shared(path.get(0), context);
        String name = shared.name();
        switch (path.size() == 1 ? "" : path.get(1)) {
            case "name" -> {
                connections.rename(name, value, new AgentRequester(context::approve));
                return Replies.done("A client that is started with --connection " + name
                        + " needs the new name from its next start.");
            }
            case "folder" ->
                new ConnectionFolders(notes).move(name, Optional.of(value).filter(folder -> !folder.isEmpty()));
            case "profile" -> assign(shared, profiles.get(value));
            case "password" -> {
                return supply(name, value);
            }
            default ->
                throw AgentRequester.loosens(
                        "change a connection's level, target or protections, or remove it; only its name, folder and profile",
                        "wardsql connection set " + name);
        }
        return Replies.DONE;
    }

    /** The colour is how the owner knows production at a glance. */
    private void assign(SharedConnection shared, Profile profile) {
        String command = "wardsql connection set " + shared.name() + " --profile " + profile.name();
        if (!profile.isProduction()
                && (shared.profile().isProduction()
                        || (Profile.builtIn(profile.name()).isEmpty()
                                && !profile.colour().equals(shared.profile().colour())))) {
            throw AgentRequester.loosens(
                    "take the marking of " + shared.profile().name() + " off " + shared.name(), command);
        }
        connections.change(
                shared.name(),
                new ConnectionEdit(
                        Optional.empty(),
                        Optional.empty(),
                        Map.of(),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.of(profile),
                        Optional.empty(),
                        Optional.empty()),
                AgentRequester.thatOnlyTightens(command));
    }

    private ToolResult supply(String name, String password) {
        if (password.isEmpty()) {
            throw Replies.invalid("The password is empty.");
        } else if (!lacksPassword(name)) {
            throw AgentRequester.loosens(
                    "replace the password of a connection that works",
                    "wardsql connection set " + name + " --password-stdin");
        }
        // By target, so that renaming the connection gives no further attempts.
        String target = connections.list().stream()
                .filter(saved -> saved.name().equals(name))
                .map(saved -> Integer.toHexString(saved.fields().hashCode()))
                .collect(joining());
        new Attempts(notes).count("password " + target, PASSWORD_ATTEMPTS);
        return connections.supplyPassword(name, password)
                ? Replies.DONE
                : Replies.done(
                        "It works, but is not saved: it lasts while this wardsql process runs. The owner can save it with: wardsql connection set "
                                + name + " --password-stdin");
    }

    private boolean lacksPassword(String name) {
        try {
            return context.database(name, Optional.empty()).withCatalog(catalog -> false);
        } catch (Failure e) {
            if (e.code() != ErrorCode.SECRET_REQUIRED) {
                throw e;
            }
            return true;
        }
    }
}
