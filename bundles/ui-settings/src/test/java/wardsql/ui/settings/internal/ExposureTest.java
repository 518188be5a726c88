package wardsql.ui.settings.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;

class ExposureTest {
    private final SavedConnection live = connection("live", Level.SCHEMA, Profile.PRODUCTION);
    private final SavedConnection vault = connection("Vault", Level.NONE, Profile.PRODUCTION);
    private final SavedConnection local = connection("local", Level.READ, Profile.DEVELOPMENT);
    private final List<SavedConnection> all = List.of(live, vault, local);

    @Test
    void filtersAndSearchCombine() {
        assertThat(Exposure.ALL.among(all, "")).isEqualTo(all);
        assertThat(Exposure.EXPOSED.among(all, "")).containsExactly(live, local);
        assertThat(Exposure.HIDDEN.among(all, " vAU")).containsExactly(vault);
        assertThat(Exposure.EXPOSED.among(all, "prod")).containsExactly(live);
    }

    @Test
    void productionAlarmsOnlyOnceExposed() {
        assertThat(all).filteredOn(Exposure::isExposedProduction).containsExactly(live);
    }

    private static SavedConnection connection(String name, Level level, Profile profile) {
        return new SavedConnection(name, "engine", Map.of(), PasswordSource.NONE, level, profile, Optional.empty(), 1);
    }
}
