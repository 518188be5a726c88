package wardsql.api.tool;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import wardsql.api.Caller;
import wardsql.api.Registration;

/** MCP resources. Publish one as a service; like a tool, it reaches databases only through its context. */
public interface ResourceProvider {
    default List<Listing> resources(ToolContext context) {
        return List.of();
    }

    /** Families of resources, each with an RFC 6570 template as its URI. */
    default List<Listing> templates() {
        return List.of();
    }

    /** Gives nothing if the URI is not this provider's. */
    Optional<Content.Resource> read(String uri, ToolContext context);

    /**
     * Values for a variable of one of the templates, of those that the caller may see.
     *
     * @param others the variables that have been filled in already
     */
    default List<String> complete(
            String template, String variable, String typed, Map<String, String> others, ToolContext context) {
        return List.of();
    }

    /** Runs the listener whenever that resource changes. */
    default Registration watch(String uri, Runnable listener) {
        return () -> {};
    }

    /** The same, for a resource whose changes not every caller may hear of. The caller's variables are empty. */
    default Registration watch(String uri, Caller caller, Runnable listener) {
        return watch(uri, listener);
    }

    /** What the first of the providers to know the URI gives. */
    static Optional<Content.Resource> readFrom(List<ResourceProvider> providers, String uri, ToolContext context) {
        return providers.stream()
                .flatMap(provider -> provider.read(uri, context).stream())
                .findFirst();
    }

    /** A resource as agents are told of it. */
    record Listing(String uri, String name, String description, String mimeType) {}
}
