package wardsql.tools.catalog;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import wardsql.api.engine.Engine;
import wardsql.api.owner.Plugin;
import wardsql.api.owner.Plugins;
import wardsql.api.tool.Content;
import wardsql.api.tool.Prompt;
import wardsql.api.tool.ResourceProvider;
import wardsql.api.tool.ToolContext;

/** Says what this wardsql can do for the caller, from the services that are running at that moment. */
@Component
public final class CapabilitiesResource implements ResourceProvider {
    private static final Listing LISTING = new Listing(
            "wardsql://knowledge/capabilities",
            "capabilities",
            "The tools, engines and resources that are there now",
            "text/markdown");

    private final BundleContext bundle;

    @Activate
    public CapabilitiesResource(BundleContext bundle) {
        this.bundle = bundle;
    }

    @Override
    public List<Listing> resources(ToolContext context) {
        return List.of(LISTING);
    }

    @Override
    public Optional<Content.Resource> read(String uri, ToolContext context) {
        if (!uri.equals(LISTING.uri())) {
            return Optional.empty();
        }
        List<Plugin> plugins = services(Plugins.class, Plugins::list);
        String text = "# What wardsql can do\n"
                + section(
                        "Your connections",
                        context.connections().stream()
                                .map(shared -> shared.name() + ": " + shared.engine() + ", level " + shared.level()))
                + section(
                        "Your tools",
                        context.tools().entrySet().stream().map(tool -> tool.getKey() + ": " + tool.getValue()))
                + section(
                        "Engines",
                        Stream.concat(
                                        services(Engine.class, engine -> List.of(engine.id())).stream(),
                                        plugins.stream()
                                                .filter(plugin -> plugin.state() == Plugin.State.INSTALLED)
                                                .flatMap(plugin -> plugin.engines().stream()))
                                .distinct()
                                .sorted())
                + section(
                        "Plugins that the owner can install",
                        plugins.stream()
                                .filter(plugin -> plugin.state() == Plugin.State.AVAILABLE)
                                .map(plugin -> plugin.name() + ": " + plugin.description()))
                + section(
                        "Resources",
                        services(ResourceProvider.class, ResourceProvider::templates).stream()
                                .map(template -> template.uri() + ": " + template.description()))
                + section(
                        "Prompts",
                        services(Prompt.class, prompt -> List.of(prompt.name() + ": " + prompt.description()))
                                .stream());
        return Optional.of(new Content.Resource(uri, LISTING.mimeType(), text, false));
    }

    private static String section(String title, Stream<String> items) {
        String list = items.map(item -> "- " + item + "\n").collect(joining());
        return list.isEmpty() ? "" : "\n## " + title + "\n" + list;
    }

    /** They are looked up and not referenced, since this component is one of them. */
    private <S, T> List<T> services(Class<S> type, Function<S, List<T>> facts) {
        List<T> all = new ArrayList<>();
        try {
            for (ServiceReference<S> reference : bundle.getServiceReferences(type, null)) {
                Optional.ofNullable(bundle.getService(reference))
                        .ifPresent(service -> all.addAll(facts.apply(service)));
                bundle.ungetService(reference);
            }
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
        return all;
    }
}
