package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.AnyDatabase;
import wardsql.it.support.Desktop;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;

/** The tabs of the real window: their files, their connections and their sessions. */
@EnabledOnOs(OS.LINUX)
class WindowTabsIT {
    private static final String[] NOTES = {
        "CREATE TABLE notes (id int PRIMARY KEY, body text)", "INSERT INTO notes VALUES (1, 'old')"
    };
    private static final String STALE = "Refresh the result first";

    @RegisterExtension
    final Product product = Product.forEachTest();

    private Desktop desktop;

    @BeforeEach
    void startDisplay() throws Exception {
        desktop = new Desktop(product);
    }

    private void openOn(String url) throws Exception {
        product.share("shop", url);
        desktop.open().press("ctrl+t").sees("tab: Query 1", "focus: StyledText").press("ctrl+k");
        desktop.sees("shell: Find a connection", "focus: Text", "row: shop")
                .type("sho")
                .sees("text: sho", "chosen: shop");
        desktop.press("Return").sees("shell: wardsql", "shop · ");
    }

    /** Changes the body of the one row that is shown, up to the question whether to apply that. */
    private void editBody() throws Exception {
        desktop.sees("tab: Result")
                .seesNo("Running…")
                .press("F6")
                .sees("focus: Grid")
                .press("ctrl+Home Right");
        desktop.press("F2").sees("focus: Text");
        desktop.press("ctrl+a").type("new").press("Return ctrl+alt+s").sees("shell: Apply changes", "UPDATE notes");
    }

    private void apply(String told) throws Exception {
        desktop.sees("enabled: &Apply").press("alt+a").sees(told);
    }

    @Test
    void aFailedTransactionShowsAndDoesNotCommit() throws Exception {
        Postgresql.Database shop = Postgresql.shared().create("tabs_failed", NOTES);
        openOn(shop.url());
        desktop.write("begin; delete from notes where id = 1; savepoint a; select 1 / 0")
                .press("ctrl+shift+Return")
                .sees("The transaction has failed", "tab: Query 1 (failed)")
                .seesNo("A transaction is open")
                .picture("failed-light");
        desktop.write("rollback to a").press("ctrl+Return").sees("A transaction is open", "tab: Query 1 (open)");
        desktop.write("select 1 / 0").press("ctrl+Return").sees("The transaction has failed");
        desktop.write("commit")
                .press("ctrl+Return")
                .sees("Nothing was committed")
                .seesNo("The transaction has failed");
        assertThat(shop.value("SELECT count(*) FROM notes")).isEqualTo("1");
    }

    @Test
    void anEditIsRefusedAfterUse() throws Exception {
        product.share("other", AnyDatabase.create("mariadb", "tabs_other", product.folder, NOTES));
        openOn(AnyDatabase.create("mariadb", "tabs_use", product.folder, NOTES));
        desktop.write("select * from notes; use tabs_other")
                .press("ctrl+shift+Return")
                .sees("2 statements");
        editBody();
        apply(STALE);
        assertThat(product.agent().query("other", "SELECT body FROM notes").value())
                .isEqualTo("old");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lost", "changed"})
    void anEditIsRefusedOnAnotherSession(String how) throws Exception {
        Postgresql.Database shop = Postgresql.shared().create("tabs_" + how, NOTES);
        Postgresql.Database other = Postgresql.shared().create("tabs_other_" + how, NOTES);
        openOn(shop.url());
        desktop.write("select * from notes").press("ctrl+Return");
        editBody();
        if (how.equals("lost")) {
            shop.execute(
                    "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()");
            apply("The connection was lost");
        } else {
            product.run("connection", "set", "shop", "--field", "database=tabs_other_" + how)
                    .succeeded();
            apply("has been changed since");
        }
        apply(STALE);
        assertThat(List.of(shop.value("SELECT body FROM notes"), other.value("SELECT body FROM notes")))
                .containsOnly("old");
    }

    private void openFile(Path file) throws Exception {
        desktop.press("ctrl+o")
                .seesWindow("Open SQL file")
                .press("ctrl+l")
                .type(file.toString())
                .press("Return");
    }

    private static void changeOutside(Path file, String text) throws Exception {
        Instant later = Files.getLastModifiedTime(file).toInstant().plusSeconds(10);
        Files.setLastModifiedTime(Files.writeString(file, text), FileTime.from(later));
    }

    @Test
    void opensSavesAndReloadsAFileWithItsLineEnds() throws Exception {
        Path file = Files.writeString(product.folder.resolve("report.sql"), "-- one\r\n-- two");
        desktop.open().sees("focus: StyledText");
        openFile(file);
        desktop.sees("tab: report.sql", "-- two", "focus: StyledText")
                .press("ctrl+End Return")
                .type("-- 3")
                .sees("-- 3", "tab: report.sql *");
        desktop.press("ctrl+s").sees("Saved ").seesNo("report.sql *");
        assertThat(Files.readString(file)).isEqualTo("-- one\r\n-- two\r\n-- 3");

        changeOutside(file, "-- theirs\r\n");
        desktop.press("ctrl+s").sees("shell: File has changed").press("Return").sees("shell: wardsql");
        assertThat(Files.readString(file)).isEqualTo("-- theirs\r\n");
        openFile(file);
        desktop.sees("-- theirs").seesNo("report.sql *");

        desktop.write("-- mine");
        changeOutside(file, "-- theirs again\r\n");
        openFile(file);
        desktop.sees("edits of its own").press("alt+r").sees("-- theirs again").seesNo("report.sql *");
    }

    @Test
    void closingOtherTabsStopsAtTextThatIsKept() throws Exception {
        desktop.open()
                .press("ctrl+t")
                .sees("tab: Query 1")
                .write("-- keep me")
                .press("ctrl+t")
                .sees("tab: Query 2");
        desktop.command("Close other tabs")
                .sees("shell: Unsaved text", "Query 1")
                .press("Return")
                .sees("tab: Query 1", "tab: Query 2")
                .seesNo("tab: Best sellers");
        desktop.command("Close other tabs")
                .sees("shell: Unsaved text")
                .press("alt+d")
                .sees("tab: Query 2")
                .seesNo("tab: Query 1");
    }

    @Test
    void nothingStaysSelectedOnceTheLastConnectionIsGone() throws Exception {
        desktop.open()
                .sees("row: sample")
                .press("ctrl+p")
                .sees("focus: Text")
                .press("Down")
                .sees("chosen: sample");
        product.run("connection", "remove", "sample").succeeded();
        desktop.sees("There are no connections yet")
                .press("ctrl+shift+p")
                .sees("shell: Command palette", "focus: Text");
        // The palette lists what is enabled first.
        desktop.type("database").sees("text: database");
        assertThat(desktop.text()).containsPattern("(?s)New folder.*Duplicate");
    }
}
