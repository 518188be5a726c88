package wardsql.ui.settings.internal;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.owner.SavedConnection;

/** Which connections the table of levels shows. */
enum Exposure {
    ALL("All"),
    EXPOSED("Exposed"),
    HIDDEN("Hidden");

    private final String title;

    Exposure(String title) {
        this.title = title;
    }

    static boolean isExposedProduction(SavedConnection connection) {
        return EXPOSED.covers(connection) && connection.profile().name().equals(Profile.PRODUCTION.name());
    }

    String title() {
        return title;
    }

    /** Those whose name, engine or profile contains the text. */
    List<SavedConnection> among(List<SavedConnection> connections, String text) {
        String wanted = text.strip().toLowerCase(Locale.ROOT);
        return connections.stream()
                .filter(this::covers)
                .filter(each -> Stream.of(
                                each.name(), each.engine(), each.profile().name())
                        .anyMatch(part -> part.toLowerCase(Locale.ROOT).contains(wanted)))
                .toList();
    }

    private boolean covers(SavedConnection connection) {
        return this == ALL || (connection.level() == Level.NONE) == (this == HIDDEN);
    }
}
