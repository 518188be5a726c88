package wardsql.it.support;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where the tests find the project, and what {@code scripts/test} has provided. */
public final class Checkout {
    public static final Path ROOT = Path.of(System.getProperty("checkout")).normalize();
    public static final Path DISTRIBUTION = ROOT.resolve("product/target/wardsql");
    public static final Path TESTS = ROOT.resolve("integration-tests");

    private Checkout() {}

    public static Path provided(String variable) {
        return Path.of(requireNonNull(System.getenv(variable), variable + " is not set. Run scripts/test."));
    }

    public static Path npmProgram(String name) {
        return provided("WARDSQL_TEST_NPM").resolve("node_modules/.bin").resolve(name);
    }

    /** A part of the public data that is not kept in the project. Without it the test is skipped. */
    public static Path outsideData(String name) {
        assumeTrue(System.getenv("WARDSQL_TEST_DATA") != null, "WARDSQL_TEST_DATA is not set");
        return provided("WARDSQL_TEST_DATA").resolve(name);
    }

    /** Builds a copy of an example in a folder, outside the reactor, and returns its jar. */
    public static Path buildExample(String name, Path folder) throws Exception {
        Path copy = Files.createDirectory(folder.resolve(name));
        Path original = ROOT.resolve("examples").resolve(name);
        Child.run("cp", "-R", original.resolve("pom.xml"), original.resolve("src"), copy)
                .succeeded();
        Child.run("mvn", "-B", "-q", "--offline", "-f", copy.resolve("pom.xml"), "package")
                .succeeded();
        return copy.resolve("target/" + name + ".jar");
    }
}
