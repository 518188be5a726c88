package wardsql.it.platform;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static org.ops4j.pax.exam.CoreOptions.bundle;
import static org.ops4j.pax.exam.CoreOptions.frameworkProperty;
import static org.ops4j.pax.exam.CoreOptions.junitBundles;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.junit.PaxExam;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.Level;
import wardsql.api.Variables;
import wardsql.api.agent.Call;
import wardsql.api.agent.ToolListing;
import wardsql.api.agent.Toolbox;
import wardsql.api.tool.Client;
import wardsql.api.tool.Content;

/** The product's bundles in a real framework, which is new for each test. Two of them wait to be started. */
@RunWith(PaxExam.class)
public class BundlesIT {
    private static final String QUERY = "{\"connection\":\"sample\",\"sql\":\"VALUES 42\"}";

    @Inject
    private BundleContext context;

    @Inject
    private Toolbox toolbox;

    @Inject
    private ServiceComponentRuntime components;

    @Configuration
    public Option[] configuration() throws IOException {
        Path product = Path.of(System.getProperty("checkout"), "product/target/wardsql");
        List<Option> options = new ArrayList<>(List.of(
                junitBundles(),
                frameworkProperty("wardsql.install").value("absent"),
                frameworkProperty("wardsql.home")
                        .value(Files.createTempDirectory(Path.of("target"), "home")
                                .toAbsolutePath()
                                .toString()),
                bundle(product.resolve("lib/invocation.jar").toUri().toString())));
        try (Stream<Path> base = Files.list(product.resolve("bundles"));
                Stream<Path> derby = Files.list(product.resolve("plugins/derby"))) {
            Stream.concat(base, derby)
                    .filter(file -> file.toString().endsWith(".jar"))
                    .forEach(jar -> options.add(bundle(jar.toUri().toString())
                            .start(!jar.endsWith("engine-derby.jar") && !jar.endsWith("tools-query.jar"))));
        }
        return options.toArray(Option[]::new);
    }

    @Test
    public void everyComponentIsSatisfied() throws BundleException {
        startTheRest();
        List<ComponentConfigurationDTO> all = components.getComponentDescriptionDTOs().stream()
                .flatMap(description -> components.getComponentConfigurationDTOs(description).stream())
                .toList();
        assertTrue(all.size() > 10);
        all.forEach(each -> assertTrue(
                each.description.name,
                each.state == ComponentConfigurationDTO.SATISFIED || each.state == ComponentConfigurationDTO.ACTIVE));
    }

    @Test
    public void anEngineAppearsAndDisappearsAtOnce() throws BundleException {
        named("tools.query").start();
        for (int round = 0; round < 2; round++) {
            assertFalse(call("list_connections", "{}").contains("sample"));
            assertEquals(List.of("list_connections", "validate_sql"), tools());
            named("engine.derby").start();
            assertTrue(call("list_connections", "{}").contains("sample"));
            assertTrue(call("query", QUERY).contains("[[42]]"));
            named("engine.derby").stop();
        }
    }

    @Test
    public void aToolAppearsAndDisappearsAtOnceAndAgentsAreTold() throws BundleException {
        named("engine.derby").start();
        AtomicInteger changes = new AtomicInteger();
        toolbox.onChange(changes::incrementAndGet);
        assertFalse(tools().contains("query"));

        named("tools.query").start();
        assertTrue(changes.getAndSet(0) > 0);
        assertTrue(tools().contains("query"));
        assertTrue(call("query", QUERY).contains("[[42]]"));

        named("tools.query").stop();
        assertTrue(changes.get() > 0);
        assertFalse(tools().contains("query") || tools().contains("fetch"));
        assertTrue(tools().contains("describe"));
        assertEquals("no such tool", call("query", QUERY));
    }

    @Test
    public void withoutThePolicyEverythingIsRefused() throws BundleException {
        startTheRest();
        List<String> all = tools();
        named("policy").stop();
        assertEquals(List.of(), tools());
        assertTrue(all.containsAll(List.of("query", "describe", "explain", "settings")));
        all.forEach(tool -> assertTrue(tool, call(tool, QUERY).contains("\"not_allowed\",\"message\":\"No policy")));
        assertThrows(
                RuntimeException.class, () -> toolbox.run(agentCall(), "other work", gated -> gated.connections()));

        named("policy").start();
        assertTrue(call("query", QUERY).contains("[[42]]"));
    }

    private void startTheRest() throws BundleException {
        named("engine.derby").start();
        named("tools.query").start();
    }

    private Bundle named(String name) {
        return Stream.of(context.getBundles())
                .filter(each -> each.getSymbolicName().equals("wardsql." + name))
                .findFirst()
                .orElseThrow();
    }

    private static Call agentCall() {
        return new Call(
                new Caller("test", "test", Set.of(), Level.READ, Variables.NONE), new Cancellation(), Client.PLAIN);
    }

    private List<String> tools() {
        return toolbox.list(agentCall().caller()).stream()
                .map(ToolListing::name)
                .toList();
    }

    private String call(String tool, String arguments) {
        return toolbox.call(agentCall(), tool, JsonParser.parseString(arguments).getAsJsonObject())
                .map(result -> ((Content.Text) result.content().get(0)).text())
                .orElse("no such tool");
    }
}
