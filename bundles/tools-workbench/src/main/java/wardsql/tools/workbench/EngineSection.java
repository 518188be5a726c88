package wardsql.tools.workbench;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wardsql.api.engine.Engine;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Plugin;
import wardsql.api.owner.Plugins;
import wardsql.api.tool.ToolResult;

/** The installed engines and their fields. */
record EngineSection(Connections connections, Optional<Plugins> plugins) implements Section {
    @Override
    public Stream<Section.Row> rows() {
        return plugins.stream()
                .flatMap(manager -> manager.list().stream())
                .filter(plugin -> plugin.state() == Plugin.State.INSTALLED)
                .flatMap(plugin -> plugin.engines().stream())
                .distinct()
                .map(connections::engine)
                .flatMap(EngineSection::rowsOf);
    }

    private static Stream<Section.Row> rowsOf(Engine engine) {
        String name = "engine/" + engine.id();
        return Stream.concat(
                Stream.of(new Section.Row(name, String.join(" ", engine.urlPrefixes()), "")),
                engine.fields().stream()
                        .map(field -> new Section.Row(
                                name + "/" + field.name(),
                                (field.required() ? "required" : "optional")
                                        + (Target.isOpenToAgents(field) ? "" : ", the owner's"),
                                field.description()
                                        + (field.choices().isEmpty()
                                                ? ""
                                                : ": " + String.join(", ", field.choices())))));
    }

    @Override
    public ToolResult set(List<String> path, String value) {
        throw AgentRequester.loosens("change engines", "wardsql plugin");
    }
}
