package wardsql.launcher;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;

/** The built product that this process runs from. */
final class Installation {
    private Installation() {}

    static Path bundles() {
        return Path.of(System.getProperty("wardsql.install"), "bundles");
    }

    static String version() {
        return Objects.requireNonNullElse(Installation.class.getPackage().getImplementationVersion(), "0");
    }

    /** Compares the numbers of versions such as {@code 1.2.0-SNAPSHOT}. */
    static boolean isOlderThan(String other) {
        return Arrays.compare(numbers(version()), numbers(other)) < 0;
    }

    private static int[] numbers(String version) {
        return Stream.of(version.split("\\D+", -1))
                .filter(part -> !part.isEmpty())
                .mapToInt(Integer::parseInt)
                .toArray();
    }
}
