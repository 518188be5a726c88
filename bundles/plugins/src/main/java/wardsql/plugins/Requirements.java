package wardsql.plugins;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;

/** Says in plain words why bundles do not resolve. */
final class Requirements {
    private static final Pattern PACKAGE =
            Pattern.compile("osgi\\.wiring\\.package=([^)]+)\\)(?:\\(version>=([^)]+)\\))?");

    private Requirements() {}

    static String firstUnmet(List<Bundle> bundles, FrameworkWiring wiring) {
        return bundles.stream()
                .flatMap(bundle -> bundle.adapt(BundleRevision.class).getDeclaredRequirements(null).stream())
                .filter(requirement -> !requirement.getDirectives().containsKey(Constants.RESOLUTION_DIRECTIVE)
                        && !requirement.getDirectives().containsKey(Constants.EFFECTIVE_DIRECTIVE)
                        && wiring.findProviders(requirement).isEmpty())
                .map(Requirements::describe)
                .findFirst()
                .orElse("its packages conflict with those that are installed");
    }

    private static String describe(BundleRequirement requirement) {
        String filter =
                requirement.getDirectives().getOrDefault(Constants.FILTER_DIRECTIVE, requirement.getNamespace());
        Matcher wanted = PACKAGE.matcher(filter);
        if (!wanted.find()) {
            return requirement.getNamespace().equals("osgi.ee")
                    ? "it needs a newer Java than " + Runtime.version().feature()
                    : "it needs " + filter + ", which nothing provides";
        } else if (wanted.group(1).startsWith("wardsql.") && wanted.group(2) != null) {
            return "it was built for another version of the API: it needs " + wanted.group(1) + " " + wanted.group(2)
                    + ". Build it against this wardsql";
        }
        return "it imports the package " + wanted.group(1)
                + ", which nothing provides. Embed that library in the bundle";
    }
}
