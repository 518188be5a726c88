package wardsql.it.support;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import wardsql.api.Level;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** A plugin that behaves as its bundle's {@code Behaviour} header says, and the means to pack it. */
public final class TestPlugin implements BundleActivator {
    private static final String IMPORTS = "org.osgi.framework,wardsql.api,wardsql.api.tool";

    /** The arguments of its tool. */
    public record Arguments(Optional<String> act) {}

    /** Its tool, which answers with the bundle's version unless it is told to act up. */
    public record Actor(String name, String version) implements Tool<Arguments> {
        @Override
        public String description() {
            return "Acts up.";
        }

        @Override
        public Class<Arguments> arguments() {
            return Arguments.class;
        }

        @Override
        public Level level() {
            return Level.NONE;
        }

        @Override
        public ToolResult call(Arguments arguments, ToolContext context) {
            act(arguments.act().orElse(""));
            return ToolResult.text(arguments.act().isPresent() ? "x".repeat(1_000_000) : version);
        }
    }

    @Override
    public void start(BundleContext context) {
        String behaviour = context.getBundle().getHeaders().get("Behaviour");
        // It passes its trial, whose data folder is elsewhere, and acts up once the real one has this file.
        Path trigger = Path.of(context.getProperty("wardsql.home"), "act-up");
        act(behaviour.startsWith("later ") ? (Files.exists(trigger) ? behaviour.substring(6) : "") : behaviour);
        context.registerService(
                Tool.class,
                new Actor(
                        context.getBundle().getHeaders().get("Tool"),
                        context.getBundle().getVersion().toString()),
                null);
    }

    @Override
    public void stop(BundleContext context) {}

    static void act(String behaviour) {
        switch (behaviour) {
            case "throw" -> throw new AssertionError("on purpose");
            case "hang" -> new Semaphore(0).acquireUninterruptibly();
            case "exit" -> Runtime.getRuntime().halt(3);
            default -> {}
        }
    }

    /** Packs it into a jar; the headers are names and values in turn. */
    public static Path pack(Path jar, String... headers) throws IOException {
        return pack(TestPlugin.class, jar, headers);
    }

    public static Path pack(Class<? extends BundleActivator> activator, Path jar, String... headers)
            throws IOException {
        Manifest manifest = new Manifest();
        Map.of(
                        "Manifest-Version",
                        "1.0",
                        "Bundle-ManifestVersion",
                        "2",
                        "Bundle-SymbolicName",
                        "actor",
                        "Bundle-Version",
                        "1.0.0",
                        "Bundle-Activator",
                        activator.getName(),
                        "Import-Package",
                        IMPORTS,
                        "Behaviour",
                        "well",
                        "Tool",
                        "act")
                .forEach(manifest.getMainAttributes()::putValue);
        for (int i = 0; i < headers.length; i += 2) {
            manifest.getMainAttributes().putValue(headers[i], headers[i + 1]);
        }
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            for (Class<?> type : activator.getNestMembers()) {
                String name = type.getName().replace('.', '/') + ".class";
                out.putNextEntry(new JarEntry(name));
                try (InputStream in = type.getResourceAsStream("/" + name)) {
                    in.transferTo(out);
                }
            }
        }
        return jar;
    }
}
