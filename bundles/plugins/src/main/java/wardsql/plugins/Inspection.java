package wardsql.plugins;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import wardsql.api.agent.Toolbox;
import wardsql.api.engine.Engine;
import wardsql.api.tool.Tool;

/** Looks at a plugin that has started: whether each of its parts works and fits in, and which engines it brings. */
record Inspection(BundleContext context, Toolbox toolbox, ServiceComponentRuntime components) {
    /** Adds what it learns to the plugin's facts. */
    Optional<String> problemWith(PluginFiles plugin, List<Bundle> bundles, List<PluginFiles> others) {
        try {
            // Getting a service creates its component, if nothing has yet.
            List<Object> services = bundles.stream()
                    .flatMap(bundle -> Stream.ofNullable(bundle.getRegisteredServices()))
                    .flatMap(Stream::of)
                    .<Object>flatMap(reference -> Stream.ofNullable(context.getService(reference)))
                    .toList();
            List<ComponentConfigurationDTO> parts =
                    components.getComponentDescriptionDTOs(bundles.toArray(Bundle[]::new)).stream()
                            .flatMap(description -> components.getComponentConfigurationDTOs(description).stream())
                            .toList();
            List<Engine> engines = services.stream()
                    .filter(Engine.class::isInstance)
                    .map(Engine.class::cast)
                    .toList();
            plugin.facts()
                    .setProperty(
                            PluginFiles.ENGINES,
                            engines.stream().map(Engine::id).sorted().collect(joining(" ")));
            plugin.facts()
                    .setProperty(
                            PluginFiles.URLS,
                            engines.stream()
                                    .flatMap(engine -> engine.urlPrefixes().stream())
                                    .collect(joining(" ")));
            boolean onlyEngines = !engines.isEmpty()
                    && engines.size() == services.size()
                    && engines.size() == parts.size()
                    && engines.stream().allMatch(engine -> engine.sample().isEmpty());
            plugin.facts().setProperty(PluginFiles.ON_USE, onlyEngines ? "yes" : "");
            return Stream.of(
                            parts.stream().flatMap(part -> problemWith(part).stream()),
                            services.stream()
                                    .flatMap(service -> service instanceof Tool<?> tool
                                            ? toolbox.problemWith(tool).stream()
                                            : Stream.<String>of()),
                            engines.stream().flatMap(engine -> problemWith(engine, others).stream()))
                    .flatMap(problems -> problems)
                    .findFirst();
        } catch (RuntimeException | LinkageError e) {
            return Optional.of("it threw " + e);
        }
    }

    private static Optional<String> problemWith(ComponentConfigurationDTO part) {
        String name = "its component " + part.description.name;
        if (part.state == ComponentConfigurationDTO.FAILED_ACTIVATION) {
            // The last cause in the stack trace is the plugin's own.
            return Optional.of(name + " threw "
                    + part.failure
                            .replaceFirst("(?s).*\nCaused by: ", "")
                            .lines()
                            .findFirst()
                            .orElse(""));
        }
        return Stream.of(part.unsatisfiedReferences)
                .findFirst()
                .map(reference -> name + " needs the service " + reference.name + ", which nothing provides");
    }

    private static Optional<String> problemWith(Engine engine, List<PluginFiles> others) {
        if (!engine.id().matches("[a-z][a-z0-9_-]*") || engine.urlPrefixes().isEmpty()) {
            return Optional.of("its engine needs a lower-case id and at least one URL prefix");
        }
        return others.stream()
                .filter(other -> other.list(PluginFiles.ENGINES).contains(engine.id())
                        || !Collections.disjoint(other.list(PluginFiles.URLS), engine.urlPrefixes()))
                .findFirst()
                .map(other ->
                        "the id or the URLs of its engine " + engine.id() + " are taken by the plugin " + other.name());
    }
}
