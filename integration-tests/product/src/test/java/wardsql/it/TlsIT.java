package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.Child;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;

/** TLS modes and certificates, against a server with an authority of its own. */
class TlsIT {
    @RegisterExtension
    static final Product product = Product.forClass();

    private static Postgresql server;
    private static int connections;

    @BeforeAll
    static void startServer() throws Exception {
        server = new Postgresql();
        certificate("authority", "/CN=authority");
        certificate("stranger", "/CN=stranger");
        Object[] signed = {"-CA", file("authority.crt"), "-CAkey", file("authority.key")};
        certificate("server", "/CN=localhost", signed);
        certificate("client", "/CN=holder", signed);
        Child.run(
                        "openssl",
                        "pkcs8",
                        "-topk8",
                        "-nocrypt",
                        "-outform",
                        "DER",
                        "-in",
                        file("client.key"),
                        "-out",
                        file("client.pk8"))
                .succeeded();
        Child.run("openssl", "rsa", "-traditional", "-in", file("client.key"), "-out", file("client-rsa.key"))
                .succeeded();
        server.database("postgres")
                .execute(
                        "CREATE ROLE holder LOGIN",
                        "ALTER SYSTEM SET ssl = on",
                        "ALTER SYSTEM SET ssl_cert_file = '../server.crt'",
                        "ALTER SYSTEM SET ssl_key_file = '../server.key'",
                        "ALTER SYSTEM SET ssl_ca_file = '../authority.crt'");
        Files.writeString(
                file("data/pg_hba.conf"),
                "hostssl all holder 127.0.0.1/32 cert\nhostssl all admin 127.0.0.1/32 scram-sha-256\n");
        server.restart();
    }

    private static void certificate(String name, String subject, Object... signer) throws Exception {
        Child.run(Stream.concat(
                                Stream.of(
                                        "openssl",
                                        "req",
                                        "-x509",
                                        "-newkey",
                                        "rsa:2048",
                                        "-nodes",
                                        "-subj",
                                        subject,
                                        "-keyout",
                                        file(name + ".key"),
                                        "-out",
                                        file(name + ".crt")),
                                Stream.of(signer))
                        .toArray())
                .succeeded();
    }

    private static Path file(String name) {
        return server.folder.resolve(name);
    }

    private static Child.Outcome add(String url) throws Exception {
        return product.run(
                "connection",
                "add",
                "c" + ++connections,
                "postgresql://" + url.replace("PORT", server.port + "/postgres").replace("~", server.folder + "/"),
                "--agents",
                "read",
                "--password-store",
                "file");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "admin:admin-secret@127.0.0.1:PORT",
                "admin:admin-secret@127.0.0.1:PORT?sslmode=require",
                "admin:admin-secret@127.0.0.1:PORT?sslmode=verify-ca&sslrootcert=~authority.crt",
                "admin:admin-secret@localhost:PORT?sslmode=verify-full&sslrootcert=~authority.crt&channel_binding=require",
                "holder@localhost:PORT?sslrootcert=~authority.crt&sslcert=~client.crt&sslkey=~client.key",
                "holder@localhost:PORT?sslrootcert=~authority.crt&sslcert=~client.crt&sslkey=~client.pk8"
            })
    void theConnectionIsEncrypted(String url) throws Exception {
        add(url).succeeded();
        assertThat(product.run(
                                "query",
                                "-c",
                                "c" + connections,
                                "--format",
                                "csv",
                                "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
                        .succeeded())
                .isEqualTo("ssl\ntrue\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "admin:admin-secret@127.0.0.1:PORT?sslmode=verify-full&sslrootcert=~authority.crt",
                "admin:admin-secret@localhost:PORT?sslmode=verify-ca&sslrootcert=~stranger.crt",
                "admin:admin-secret@localhost:PORT?sslmode=require&sslrootcert=~stranger.crt",
                "admin:admin-secret@localhost:PORT?sslmode=verify-full",
                "admin:admin-secret@localhost:PORT?sslmode=disable",
                "holder@localhost:PORT?sslrootcert=~authority.crt"
            })
    void whatCannotBeVerifiedFails(String url) throws Exception {
        add(url).failedWith("connection_failed", "Nothing was saved");
    }

    @Test
    void aKeyInAnotherFormatIsToldHowToConvert() throws Exception {
        add("holder@localhost:PORT?sslrootcert=~authority.crt&sslcert=~client.crt&sslkey=~client-rsa.key")
                .failedWith("client-rsa.key", "openssl pkcs8");
    }

    @Test
    void aServerWithoutTlsIsRefusedWhenItIsAskedFor() throws Exception {
        product.run(
                        "connection",
                        "add",
                        "plain",
                        Postgresql.shared().database("postgres").url() + "?sslmode=require")
                .failedWith("does not support SSL");
    }
}
