package wardsql.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import wardsql.it.support.Child;
import wardsql.it.support.Eventually;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;

/** Where passwords come from, and that they are shown nowhere. */
class PasswordsIT {
    private static final String PASSWORD = "p@ss w/ö%rd?#'\"$x\\";
    private static Postgresql.Database database;

    @RegisterExtension
    final Product product = Product.forEachTest();

    @BeforeAll
    static void createLogin() throws Exception {
        database = Postgresql.shared()
                .create("passwords", "CREATE ROLE clerk LOGIN PASSWORD '" + PASSWORD.replace("'", "''") + "'");
    }

    private Child add(Map<String, String> variables, Object... options) throws IOException {
        return product.start(
                variables,
                Stream.concat(
                                Stream.of("connection", "add", "pg", database.url("clerk"), "--agents", "read"),
                                Stream.of(options))
                        .toArray());
    }

    private void assertSignsIn() throws Exception {
        assertThat(product.run("query", "-c", "pg", "SELECT current_user").succeeded())
                .contains("clerk");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theKeychainHoldsItUntilTheConnectionIsRemoved() throws Exception {
        String address = product.environment.get("DBUS_SESSION_BUS_ADDRESS");
        Child bus = product.spawn(
                Map.of(), "dbus-daemon", "--session", "--nofork", "--print-address", "--address", address);
        Eventually.check(() -> assertThat(bus.out()).contains("unix:"));
        Child keyring = product.spawn(
                        Map.of(), "gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets")
                .type("keyring password");
        keyring.process.getOutputStream().close();
        Eventually.check(() -> assertThat(product.spawn(
                                Map.of(),
                                "dbus-send",
                                "--session",
                                "--print-reply",
                                "--dest=org.freedesktop.DBus",
                                "/",
                                "org.freedesktop.DBus.ListNames")
                        .finish()
                        .out())
                .contains("org.freedesktop.secrets"));
        Callable<String> entries =
                () -> product.spawn(Map.of("LC_ALL", "C.UTF-8"), "secret-tool", "search", "--all", "service", "wardsql")
                        .finish()
                        .out();

        add(Map.of(), "--password-stdin").type(PASSWORD + "\n").finish().succeeded();
        assertSignsIn();
        assertThat(entries.call()).contains(PASSWORD);
        assertThat(product.storedText()).doesNotContain("p@ss");

        database.execute("ALTER ROLE clerk PASSWORD 'from-an-agent'");
        try {
            product.run("call", "settings", Json.object("name", "connection/pg/password", "value", "from-an-agent"))
                    .succeeded();
        } finally {
            database.execute("ALTER ROLE clerk PASSWORD '" + PASSWORD.replace("'", "''") + "'");
        }
        assertThat(entries.call()).contains("from-an-agent").doesNotContain(PASSWORD);
        assertThat(product.storedText()).doesNotContain("from-an-agent");

        product.run("connection", "remove", "pg").succeeded();
        assertThat(entries.call()).contains("wardsql|seal-").doesNotContain(PASSWORD);
        assertThat(product.data.resolve("seal.key")).doesNotExist();

        add(Map.of(), "--password-stdin").type(PASSWORD).finish().succeeded();
        keyring.close();
        bus.close();
        product.agent().query("pg", "SELECT 1").failedWith("secret_required", "keychain");
    }

    @Test
    void withNoKeychainTheFileMustBeChosen() throws Exception {
        add(Map.of(), "--password-stdin")
                .type(PASSWORD + "\r\n")
                .finish()
                .failedWith("secret_required", "--password-store file", "Nothing was saved");
        assertThat(product.storedText()).doesNotContain("p@ss");
        add(Map.of(), "--password-stdin", "--password-store", "file")
                .type(PASSWORD + "\r\n")
                .finish()
                .succeeded();
        assertSignsIn();
        assertThat(Files.getPosixFilePermissions(product.data.resolve("secrets.json")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(Files.getPosixFilePermissions(product.data)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void aUrlMayHoldIt() throws Exception {
        product.share(
                "pg", database.url("clerk:" + URLEncoder.encode(PASSWORD, UTF_8).replace("+", "%20")));
        assertSignsIn();
        assertThat(product.run("connection", "list").succeeded()
                        + Files.readString(product.data.resolve("connections.json")))
                .doesNotContain("p@ss", "p%40ss");
    }

    @Test
    void aVariableIsTheCallersOwn() throws Exception {
        database.execute("DROP ROLE IF EXISTS plain", "CREATE ROLE plain LOGIN PASSWORD 'plain-text'");
        Map<String, String> variable = Map.of("SHOP_PASSWORD", "plain-text");
        add(variable, "--password-env", "SHOP_PASSWORD", "--field", "user=plain")
                .finish()
                .succeeded();
        product.agent().query("pg", "SELECT 1").failedWith("secret_required", "SHOP_PASSWORD is not set");
        product.start(variable, "query", "-c", "pg", "SELECT 1").finish().succeeded();
        assertThat(product.storedText()).doesNotContain("plain-text");
    }

    @Test
    void aFileOrACommandIsReadAtEachConnect() throws Exception {
        Path file = Files.writeString(product.folder.resolve("password"), "\uFEFF" + PASSWORD + "\r\nmore\r\n");
        add(Map.of(), "--password-file", "password").finish().succeeded();
        assertSignsIn();
        product.run("connection", "set", "pg", "--password-command", "test -z \"$WARDSQL_OWNER_KEY\" && cat " + file)
                .succeeded();
        assertSignsIn();
        Files.delete(file);
        product.run("query", "-c", "pg", "SELECT 1").failedWith("secret_required", "status 1");
    }

    @Test
    void aCommandThatHangsIsGivenUp() throws Exception {
        add(Map.of(), "--password-command", "sleep 1000").finish().failedWith("secret_required", "15 seconds");
    }

    @Test
    void aConnectionThatFailsIsNotSaved() throws Exception {
        add(Map.of()).finish().failedWith("secret_required", "--password-stdin");
        Child.Outcome wrong = product.run("connection", "add", "pg", database.url("clerk:wrong-guess"));
        wrong.failedWith("did not accept the password");
        assertThat(wrong.err()).doesNotContain("wrong-guess");
        product.run("connection", "add", "pg", database.url() + "_absent")
                .failedWith("connection_failed", "does not exist");
        product.run("connection", "add", "pg", "unknown://clerk@localhost/shop")
                .failedWith("invalid_argument", "postgresql://");
        product.run("connection", "add", "pg", "derby:absent").failedWith("no Derby database");
        assertThat(product.run("connection", "list").succeeded()).doesNotContain("pg");
        assertThat(product.storedText()).doesNotContain("wrong-guess", Postgresql.PASSWORD);
    }
}
