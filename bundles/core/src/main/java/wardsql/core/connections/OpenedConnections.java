package wardsql.core.connections;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.Settings;

/** The connections that the user has opened in this run of the window. Thread-safe. */
public final class OpenedConnections {
    private final Settings settings;
    private final Set<String> names = ConcurrentHashMap.newKeySet();

    public OpenedConnections(Settings settings) {
        this.settings = settings;
    }

    public void add(String name) {
        names.add(name);
    }

    public void renamed(String from, String to) {
        if (names.remove(from)) {
            names.add(to);
        }
    }

    void removed(String name) {
        names.remove(name);
    }

    boolean isOpenToAgents(String name) {
        return names.contains(name) || settings.isOn(Settings.Setting.AGENTS_OPEN_CONNECTIONS);
    }

    public void checkOpenToAgents(String name) {
        if (!isOpenToAgents(name)) {
            throw new Failure(
                    ErrorCode.NOT_ALLOWED,
                    "Agents may use only connections that the user has opened. Ask the user to expand " + name
                            + " in the wardsql window, or to run: wardsql setting set "
                            + Settings.Setting.AGENTS_OPEN_CONNECTIONS + " on");
        }
    }
}
