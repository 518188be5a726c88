package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import wardsql.it.support.Checkout;
import wardsql.it.support.Desktop;
import wardsql.it.support.Eventually;
import wardsql.it.support.FaultyViews;
import wardsql.it.support.Product;

/** What a third party adds to the real window. */
@EnabledOnOs(OS.LINUX)
class WindowPluginsIT {
    @RegisterExtension
    final Product product = Product.forEachTest();

    @Test
    void aViewAndAnActionComeAndGoWithTheirPlugin() throws Exception {
        Path jar = Checkout.buildExample("scratchpad", product.folder);
        Desktop desktop = new Desktop(product).open().sees("row: sample");
        desktop.command("Plugins")
                .sees("shell: Settings", "focus: Text")
                .type(jar.toString())
                .press("Return");
        desktop.sees("shell: Install plugin").press("alt+i").sees("Installed scratchpad 1.0.0");
        desktop.press("Escape").sees("shell: wardsql", "tab: Scratchpad");

        desktop.press("ctrl+p").sees("focus: Text").press("Down").sees("focus: Tree", "chosen: sample");
        desktop.command("Note in scratchpad").sees("text: sample: ");

        product.run("plugin", "remove", "scratchpad").succeeded();
        desktop.seesNo("tab: Scratchpad").press("ctrl+shift+p").sees("shell: Command palette", "row: Add connection");
        assertThat(desktop.text()).doesNotContainIgnoringCase("scratchpad");
    }

    @Test
    void aViewThatThrowsLeavesAMessageInItsPlace() throws Exception {
        product.expectingFaults();
        product.run("plugin", "install", FaultyViews.pack(product.folder.resolve("faulty.jar")))
                .succeeded();
        Desktop desktop = new Desktop(product).open().sees("tab: Faulty", "row: sample", "diagnostic.log");
        desktop.command("Faulty");
        Eventually.check(() -> assertThat(desktop.text().lines().filter(line -> line.contains("failed unexpectedly")))
                .as("at the top for the view with no title, and in place for the other")
                .hasSize(2));
        desktop.picture("faulty-view-light");
        desktop.press("ctrl+l").sees("focus: StyledText").press("ctrl+Return").sees(" rows · ");
    }
}
