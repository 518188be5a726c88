package wardsql.ui.explorer.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.ConnectionFolders;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Databases;
import wardsql.api.owner.Plugin;
import wardsql.api.owner.Plugins;
import wardsql.api.owner.Profiles;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Editors;

/** What the explorer needs of other bundles. Those that it can do without may come and go. */
record Services(
        Connections connections,
        Databases databases,
        Profiles profiles,
        ConnectionFolders folders,
        Supplier<Optional<Plugins>> plugins,
        Supplier<Optional<Editors>> editors) {
    /** Each folder's connections; none if their file cannot be read, which the window reports. May block. */
    Map<String, List<String>> folderMembers() {
        try {
            return folders.all();
        } catch (Failure e) {
            return Map.of();
        }
    }

    /** May block. */
    SavedConnection saved(String name) {
        return connections.list().stream()
                .filter(saved -> saved.name().equals(name))
                .findFirst()
                .orElseThrow(
                        () -> new Failure(ErrorCode.INVALID_ARGUMENT, "There is no connection " + name + " any more."));
    }

    /** The ids of the installed engines, with that of a server first. It starts no plugin, but may block. */
    List<String> engines() {
        Stream<String> installed = plugins.get().stream()
                .flatMap(manager -> manager.list().stream())
                .filter(plugin -> plugin.state() == Plugin.State.INSTALLED)
                .sorted(Comparator.comparing(
                        plugin -> plugin.urlPrefixes().stream().noneMatch(prefix -> prefix.endsWith("//"))))
                .flatMap(plugin -> plugin.engines().stream());
        return Stream.concat(installed, connections.list().stream().map(SavedConnection::engine))
                .distinct()
                .toList();
    }
}
